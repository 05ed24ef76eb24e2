#pragma once

#include <vector>

#include "formats/sheet/cutter.hpp"
#include "formats/sheet/split_sprites.hpp"

namespace spritepipe::formats::sheet {

/// Where the entries of one sprite stood on its timeline in the editor.
struct Timeline {
  std::vector<std::vector<int>> frames{};  ///< For each run, each entry's frame.
  std::vector<bool> exported{};            ///< For each frame; false outside the tags that were exported.
  std::vector<model::Clip> clips{};
  bool editor_numbers = true;  ///< Whether the frame numbers of slices and cels apply.
};

/// Undoes --ignore-empty, --tag and --split-tags as far as the names allow, and warns of what they lost.
[[nodiscard]] Timeline timeline_of(const SheetData& data, const SpriteRuns& sprite, Cutter& cutter,
                                   Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet
