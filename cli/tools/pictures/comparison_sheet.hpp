#pragma once

#include <string>
#include <vector>

#include "model/image.hpp"

/// The before and after pictures of `recolor` and `diff`.
namespace spritepipe::tools {

struct Comparison {
  std::string label;
  std::vector<model::Image> pictures;  ///< Side by side.
};

/// The part of two pictures of one size that is worth showing: all that is visible in a small sprite, and of a large
/// sheet the window in which most differs.
[[nodiscard]] Rect area_worth_showing(const model::Image& before, const model::Image& after);

/// Enlarged, on a checkerboard, in labelled cells below a heading.
[[nodiscard]] model::Image comparison_sheet(const std::string& heading, const std::vector<Comparison>& comparisons);

}  // namespace spritepipe::tools
