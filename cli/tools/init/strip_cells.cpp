// Most asset packs save each animation as a strip, and state its cell size only on their web page. A cell is possible
// if it divides the strip, every cell has a drawing, and the cuts fall into gaps. Multiples of the true cell pass that
// test too, so the narrowest is taken, unless another suits more of the character's strips.

#include "tools/init/strip_cells.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace spritepipe::tools::init {
namespace {

/// What lies along one axis of a picture.
struct Profile {
  std::vector<bool> drawn;    ///< For each column, whether it has a pixel.
  std::vector<bool> crossed;  ///< For each column, whether a drawing goes on into it from the one before.
};

Profile profile_of(const model::Image& picture, bool of_rows) {
  const std::size_t length = of_rows ? picture.height : picture.width;
  Profile profile{std::vector<bool>(length), std::vector<bool>(length)};
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y).a == 0) continue;
      const int place = of_rows ? y : x;
      profile.drawn[place] = true;
      if (place > 0 && (of_rows ? picture.at(x, y - 1) : picture.at(x - 1, y)).a != 0) profile.crossed[place] = true;
    }
  }
  return profile;
}

// Only the last cell may be empty, as at the end of a death. Tightly drawn frames may touch at some of the cuts.
bool divides_into(const Profile& profile, int cell, bool may_touch) {
  const auto length = static_cast<int>(profile.drawn.size());
  if (length % cell != 0) return false;
  const int count = length / cell;
  int crossings = 0;
  for (int number = 0; number < count; ++number) {
    const auto first = profile.drawn.begin() + number * cell;
    const bool may_be_empty = number + 1 == count && count > 3;
    if (!may_be_empty && std::find(first, first + cell, true) == first + cell) return false;
    if (profile.crossed[number * cell]) ++crossings;
  }
  return crossings == 0 || (may_touch && 2 * crossings <= count - 1);
}

}  // namespace

std::vector<Size> possible_cells(const model::Image& picture) {
  constexpr int smallest_side = 4;
  constexpr int fewest_rows = 3;  // Two may be one figure and its shadow.
  constexpr int most_rows = 16;
  const Profile rows = profile_of(picture, true);
  int height = picture.height;
  for (int count = fewest_rows; count <= most_rows; ++count) {
    const int side = picture.height / count;
    if (picture.height % count == 0 && side >= smallest_side && divides_into(rows, side, false)) height = side;
  }
  const Profile columns = profile_of(picture, false);
  std::vector<Size> cells;
  // No figure is more than three times as tall as its cell is wide.
  for (int width = std::max(smallest_side, height / 3); 2 * width <= picture.width; ++width) {
    if (divides_into(columns, width, width == height)) cells.push_back({width, height});
  }
  return cells;
}

std::vector<Size> agreed_cells(const std::vector<Size>& sizes, const std::vector<std::vector<Size>>& possible) {
  std::map<std::pair<int, int>, int> votes;
  for (std::size_t picture = 0; picture < sizes.size(); ++picture) {
    for (const Size cell : possible[picture]) ++votes[{cell.width, cell.height}];
    if (possible[picture].empty()) ++votes[{sizes[picture].width, sizes[picture].height}];
  }
  const auto votes_for = [&](Size cell) { return votes[{cell.width, cell.height}]; };
  const auto commonest = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
  std::vector<Size> cells;
  for (std::size_t picture = 0; picture < sizes.size(); ++picture) {
    const Size size = sizes[picture];
    const Size usual{commonest->first.first, commonest->first.second};
    // A sword may sweep across the cuts of one strip, while the others show where they are.
    const bool is_likely = commonest->second > 1 || size.width >= 2 * size.height;
    const bool takes_usual = is_likely && size.height == usual.height && size.width % usual.width == 0;
    if (takes_usual && (possible[picture].empty() || size == usual)) {
      cells.push_back(usual);
    } else {
      cells.push_back(possible[picture].empty() ? size : *std::ranges::max_element(possible[picture], {}, votes_for));
    }
  }
  return cells;
}

}  // namespace spritepipe::tools::init
