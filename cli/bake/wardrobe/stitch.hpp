#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "bake/indexed_sprite.hpp"

namespace spritepipe::bake {

/// Where one file's frames and canvas lie in a stitched sprite.
struct Seam {
  int first_frame = 0;
  Point corner{};
};

/// Several files as one sprite: their frames follow one another, and their canvases meet on their pivots.
struct StitchedSprite {
  model::Sprite sprite{};     ///< With the layers of all the files, matched by name.
  std::vector<Seam> seams{};  ///< One for each file.
};

/// Joins all but the pixels. Throws Failure if two of the files have a clip of one name.
[[nodiscard]] StitchedSprite stitch_sprites(const std::vector<const model::Sprite*>& files);

/// The layer of `file` that goes into a stitched layer, if it has one. A file's only layer always does when
/// the stitched sprite has only one, whatever they are called.
[[nodiscard]] std::optional<std::size_t> layer_for(const model::Sprite& file, const model::Sprite& stitched,
                                                   std::size_t layer);

/// The pixel of the canvas that the pivot lies in.
[[nodiscard]] Point pivot_pixel(const model::Sprite& sprite);

/// Joins the pixels of one layer in one colour. Copies that are plain recolours of each other give one and the same
/// drawing, which is then made only once.
class LayerStitcher {
 public:
  struct Patch {
    const IndexedLayer* layer = nullptr;
    Seam seam{};
  };

  /// `patches` are in the order of their frames.
  [[nodiscard]] IndexedLayer stitch(const std::vector<Patch>& patches, int frame_count);

 private:
  std::map<std::vector<std::int64_t>, IndexedLayer> made_;  // By all that decides the drawing.
};

}  // namespace spritepipe::bake
