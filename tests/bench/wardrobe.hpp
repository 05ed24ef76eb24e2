#pragma once

#include <string>
#include <vector>

#include "bench/harness.hpp"

namespace spritepipe::bench {

/// Whether a part is one sheet, or a sheet of four rows for each animation, as in `hair/bob/3/walk.png`.
enum class Filing { whole, by_animation };

/// Writes the sample cast as wardrobes are usually stored: a grid sheet for each part in each of several colours, such
/// as `hair/bob/3.png`. Returns the cell size as `--grid` takes it.
std::string write_wardrobe(const Path& folder, int variants, Filing filing = Filing::whole);

/// One colour of that wardrobe as a body with six slots, each of one layer, and looping animations.
[[nodiscard]] Pack six_part_cast();

/// The sheets to measure on, which are the user's or else a generated wardrobe in the working folder.
struct Sheets {
  explicit Sheets(const Options& options);

  std::string folder;
  std::string grid;
  std::vector<Path> files;

  /// The yardstick: stb_image decodes them all on one thread and does nothing else. Gives its least CPU time.
  [[nodiscard]] double yardstick(int rounds) const;
};

/// A picture as stb_image decodes it, so that a result is checked by other code than ours.
[[nodiscard]] std::vector<Color> pixels_of(const Path& file);

/// Sorted.
[[nodiscard]] std::vector<Path> files_below(const Path& folder, const std::string& extension);

}  // namespace spritepipe::bench
