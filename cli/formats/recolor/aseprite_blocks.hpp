#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/aseprite/chunks.hpp"
#include "formats/recolor/recolor_file.hpp"

namespace spritepipe::formats::recolor {

/// The pixels that one cel or tileset chunk stores.
struct Block {
  std::size_t chunk_offset = 0;
  StoredPixels pixels{};
  Rect scope{};  ///< The part of it that may change.
  bool background = false;
  std::set<std::size_t> palettes{};  ///< Those that it is shown with.
  /// Set for a tileset that is also shown out of scope, and so cannot change.
  std::optional<std::string> shared_tileset{};
};

struct Blocks {
  std::vector<Block> blocks;
  std::vector<std::vector<Color>> palettes;  ///< Of an indexed sprite, a new one wherever it changes; else one, empty.
  std::vector<std::vector<std::string>> layer_paths;
};

/// Throws Failure.
[[nodiscard]] Blocks find_blocks(const AsepriteFile& file, const RecolorScope& scope);

}  // namespace spritepipe::formats::recolor
