#include "formats/image/named_grid.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/text.hpp"

namespace spritepipe::formats {
namespace {

constexpr int smallest_usual_side = 8;

/// A run of digits, with the text on either side of it less the blanks and punctuation between.
struct Figure {
  int value = 0;
  std::string_view before;
  std::string_view after;
};

std::vector<Figure> figures_in(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::string_view gaps = " _-";
  constexpr std::size_t most_digits = 5;
  std::vector<Figure> figures;
  for (std::size_t start = name.find_first_of(digits); start != std::string_view::npos;) {
    const std::size_t end = std::min(name.find_first_not_of(digits, start), name.size());
    const std::string_view before = name.substr(0, start);
    const int value = end - start <= most_digits ? std::stoi(std::string(name.substr(start, end - start))) : 0;
    figures.push_back({value, before.substr(0, before.find_last_not_of(gaps) + 1),
                       name.substr(std::min(name.find_first_not_of(gaps, end), name.size()))});
    start = name.find_first_of(digits, end);
  }
  return figures;
}

// The name without the words that lie between its first `start` and its last `tail` bytes.
std::string name_around(std::string_view name, std::size_t start, std::size_t tail) {
  constexpr std::string_view punctuation = " _-()[]";
  std::string_view first = name.substr(0, start);
  std::string_view second = name.substr(name.size() - tail);
  first = first.substr(0, first.find_last_not_of(punctuation) + 1);
  second.remove_prefix(std::min(second.find_first_not_of(punctuation), second.size()));
  return std::string(first) + (first.empty() || second.empty() ? "" : " ") + std::string(second);
}

}  // namespace

std::optional<NamedGrid> grid_in_name(std::string_view name) {
  constexpr std::string_view strip = "strip";
  constexpr std::string_view frames = "frames";
  const std::string lower = lower_case(name);
  const std::vector<Figure> figures = figures_in(lower);
  std::optional<NamedGrid> by_size;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    const auto [value, before, after] = figures[index];
    if (value == 0) continue;
    // A count wins, since a size beside it may be that of the drawing and not of its cell.
    if (before.ends_with(strip))
      return NamedGrid{.count = value,
                       .rest = name_around(name, before.size() - strip.size(), after.size()),
                       .ends_name = index + 1 == figures.size()};
    // In "run_2_frames_07" the last number counts the frames, one file each.
    if (after.starts_with(frames) && index + 1 == figures.size())
      return NamedGrid{
          .count = value, .rest = name_around(name, before.size(), after.size() - frames.size()), .ends_name = true};
    if (index + 1 == figures.size() || figures[index + 1].value == 0) continue;
    const Figure& next = figures[index + 1];
    const std::string_view between = next.before.substr(std::min(next.before.size(), lower.size() - after.size()));
    if (between == "x" || between == "\xC3\x97")
      by_size = NamedGrid{.size = {value, next.value},
                          .rest = name_around(name, before.size(), next.after.size()),
                          .ends_name = index + 2 == figures.size()};
  }
  // A name that is nothing but "3x1" is more likely a place on a map.
  const bool is_bare =
      by_size && by_size->rest.empty() && std::min(by_size->size.width, by_size->size.height) < smallest_usual_side;
  return is_bare ? std::nullopt : by_size;
}

std::optional<Size> NamedGrid::cell_in(Size sheet) const {
  if (count > 0) {
    // Frames lie side by side, unless the sheet is a column of square ones.
    if (sheet.height == std::int64_t{sheet.width} * count) return Size{sheet.width, sheet.width};
    return sheet.width % count == 0 ? std::optional(Size{sheet.width / count, sheet.height}) : std::nullopt;
  }
  if (sheet.width % size.width != 0 || sheet.height % size.height != 0) return std::nullopt;
  const Size quotient{sheet.width / size.width, sheet.height / size.height};
  // "walk_4x2" on 128 by 64 pixels is four columns and two rows, and not 1024 tiny cells.
  const bool is_tiny = std::min(size.width, size.height) < smallest_usual_side;
  const bool counts_cells = is_tiny && std::min(quotient.width, quotient.height) >= smallest_usual_side;
  return counts_cells ? quotient : size;
}

}  // namespace spritepipe::formats
