#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace spritepipe::inline base {

/// JSON as a strict parser wants it, with the way back to the text that the user sees.
struct StrictJsonText {
  /// From `offset` on, the text stands `added` bytes later than in the original.
  struct Shift {
    std::size_t offset;
    std::size_t added;
  };

  std::string text;
  std::vector<Shift> shifts;
  std::size_t most_values = 1;  ///< Known before any memory is taken for them.

  [[nodiscard]] std::size_t original_offset(std::size_t offset) const;
};

/// Blanks comments and trailing commas, and escapes raw control characters and the backslashes of a pasted Windows
/// path.
[[nodiscard]] StrictJsonText strict_json_text(std::string_view original);

}  // namespace spritepipe::inline base
