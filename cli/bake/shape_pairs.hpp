#pragma once

#include <cstdint>
#include <vector>

#include "bake/indexed_sprite.hpp"

namespace spritepipe::bake {

/// What two drawings show on one frame. Either side may be null.
struct ShapePair {
  int frame = 0;
  Rect bounds{};  ///< Of both, on the canvas.
  const PlacedShape* first = nullptr;
  const PlacedShape* second = nullptr;
};

/// Whether the drawing has one palette of at most 255 colours and one shape a frame, as pairing needs.
[[nodiscard]] bool is_narrow(const Drawing& drawing);

/// The frames on which either of two narrow drawings shows something.
[[nodiscard]] std::vector<ShapePair> pair_shapes(const Drawing& first, const Drawing& second);

/// For each pixel of the pair's bounds, row by row: the first drawing's index times 256, plus the second's.
void overlay_indices(const Drawing& first, const Drawing& second, const ShapePair& pair,
                     std::vector<std::uint16_t>& tuples);

/// Where two narrow drawings are no recolour of each other: the pixels that the best colour map gets wrong.
struct Difference {
  std::uint64_t pixels = 0;
  std::uint64_t of_pixels = 0;  ///< Visible in either.
  int frame = 0;                ///< Of the first such pixel.
  Point position{};
};

[[nodiscard]] Difference difference_between(const Drawing& first, const Drawing& second);

}  // namespace spritepipe::bake
