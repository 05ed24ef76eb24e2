#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/sprite.hpp"

namespace spritepipe::model {

struct Grid {
  Size cell{};
  int margin = 0;
  int spacing = 0;

  friend bool operator==(const Grid&, const Grid&) = default;
};

/// Patterns with `*` and `?`. With no `include`, everything is included.
struct NameFilter {
  std::vector<std::string> include{};
  std::vector<std::string> exclude{};

  friend bool operator==(const NameFilter&, const NameFilter&) = default;
};

/// Where a sprite's pivot comes from. `ImportOptions::pivot` serves for art that has none there.
enum class PivotFrom {
  unstated,
  fractions,
  source,  ///< A packer's `pivot` or `anchor`, or a slice that is plainly meant as the pivot.
  slice,   ///< The first slice that matches `ImportOptions::pivot_slice`.
};

struct ImportOptions {
  std::optional<Grid> grid{};
  Pivot pivot{};
  NameFilter layers{};
  NameFilter tags{};
  bool sequences = false;              ///< Reads numbered images (run_0.png, run_1.png) as the frames of one sprite.
  std::vector<Color> index_palette{};  ///< Reads the art as index maps into these colours.
  bool grid_from_name = false;         ///< Cuts each image as its name says. `grid` is then empty.
  PivotFrom pivot_from = PivotFrom::unstated;
  std::string pivot_slice{};
  std::optional<Color> color_key{};  ///< Pixels of this colour become transparent, whatever their alpha.
  bool split_slices = false;         ///< Makes a sprite of each slice.

  friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

/// Takes "source" or "slice:NAME" as the place of the pivot. False for any other text.
[[nodiscard]] inline bool take_pivot_word(std::string_view word, ImportOptions& options) {
  constexpr std::string_view slice = "slice:";
  if (word == "source") {
    options.pivot_from = PivotFrom::source;
    return true;
  }
  if (!word.starts_with(slice) || word == slice) return false;
  options.pivot_from = PivotFrom::slice;
  options.pivot_slice = word.substr(slice.size());
  return true;
}

}  // namespace spritepipe::model
