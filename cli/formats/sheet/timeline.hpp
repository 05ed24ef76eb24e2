#pragma once

#include <functional>
#include <vector>

#include "formats/sheet/plans.hpp"

namespace spritepipe::formats::sheet {

/// Where the entries of one sprite stood on its timeline in the editor.
struct Timeline {
  std::vector<std::vector<int>> frames{};  ///< For each run, each entry's frame.
  std::vector<bool> exported{};            ///< For each frame; false outside the tags that were exported.
  std::vector<model::Clip> clips{};
  bool editor_numbers = true;  ///< Whether the frame numbers of slices and cels apply.
};

using LookAlike = std::function<bool(std::size_t entry, std::size_t other)>;

/// Undoes --ignore-empty, --tag and --split-tags as far as the names allow, and warns of what they lost.
[[nodiscard]] Timeline timeline_of(const Document& document, const Plan& plan, const LookAlike& look_alike,
                                   Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet
