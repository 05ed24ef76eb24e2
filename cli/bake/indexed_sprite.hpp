#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "model/sprite.hpp"

namespace spritepipe::bake {

/// A trimmed picture as indices, of which 0 is transparent.
struct Shape {
  int width = 0;
  int height = 0;
  std::uint32_t palette = 0;  ///< Where its colours start in the layer's row.
  std::vector<std::uint16_t> indices{};

  friend bool operator==(const Shape&, const Shape&) = default;
};

struct PlacedShape {
  std::int32_t frame = 0;
  Point position{};
  std::uint32_t shape = 0;

  friend bool operator==(const PlacedShape&, const PlacedShape&) = default;
};

/// A layer on all its frames, without colours. Indices are numbered by first use, so two layers have equal drawings
/// exactly when one is a one-to-one recolour of the other.
struct Drawing {
  int frame_count = 0;
  std::uint32_t palette_size = 1;
  std::vector<Shape> shapes{};        ///< Each once.
  std::vector<PlacedShape> placed{};  ///< Sorted by frame.

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

struct IndexedLayer {
  std::shared_ptr<const Drawing> drawing{};  ///< Recolours may share one; see DrawingPool.
  std::vector<Color> row{};
  std::uint64_t hash = 0;  ///< Of the drawing.
};

/// Completes a drawing with its palette size and its hash.
[[nodiscard]] IndexedLayer indexed_layer(Drawing drawing, std::vector<Color> row);

/// All that baking needs of a source, at a fraction of its memory.
struct IndexedSprite {
  model::Sprite sprite{};  ///< Without images, and without the cels that have no user data.
  std::vector<IndexedLayer> layers{};
};

/// Trims, dedupes and indexes. Safe to call from many threads.
[[nodiscard]] IndexedSprite index_sprite(model::Sprite sprite);

}  // namespace spritepipe::bake
