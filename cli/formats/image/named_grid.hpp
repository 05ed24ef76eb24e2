#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spritepipe/types.hpp"

namespace spritepipe::formats {

/// What a file's name says about its frames: a size, as in "Run (32x32)", or a count, as in "run_strip8" or
/// "run 8 frames".
struct NamedGrid {
  Size size{};
  int count = 0;
  std::string rest{};      ///< The name without those words.
  bool ends_name = false;  ///< No other number follows them.

  /// The cell that divides a sheet exactly, or nothing if there is none.
  [[nodiscard]] std::optional<Size> cell_in(Size sheet) const;
};

/// `name` is without folders and extension.
[[nodiscard]] std::optional<NamedGrid> grid_in_name(std::string_view name);

}  // namespace spritepipe::formats
