#include "tools/recolor/findings.hpp"

#include <algorithm>
#include <unordered_map>

namespace spritepipe::tools::recolor {
namespace {

/// How far past the tolerance a colour still looks like a slip of the hand or of a lossy tool.
constexpr int near_reach = 8;

class Tally {
 public:
  Stray& add(Color color, std::uint64_t pixels, const std::string& file) {
    const auto [found, is_new] = index_of_.emplace(model::visible_key(color), strays_.size());
    if (is_new) strays_.push_back({.color = color, .first_file = file});
    Stray& stray = strays_[found->second];
    stray.pixels += pixels;
    ++stray.files;
    return stray;
  }

  std::vector<Stray> commonest_first() && {
    std::ranges::stable_sort(strays_, std::greater{}, &Stray::pixels);
    return std::move(strays_);
  }

 private:
  std::unordered_map<std::uint32_t, std::size_t> index_of_;
  std::vector<Stray> strays_;
};

}  // namespace

std::uint64_t changed_pixels(const model::ColorCensus& census, const model::ColorMap& map) {
  std::uint64_t pixels = 0;
  for (std::size_t number = 0; number < census.size(); ++number) {
    if (map.apply(census.colors()[number]) != census.colors()[number]) pixels += census.counts()[number];
  }
  return pixels;
}

Findings findings_of(const std::vector<FileCount>& files, const std::vector<Swap>& swaps, int tolerance) {
  const model::ColorMap exact(swaps);
  const model::ColorMap tolerant(swaps, tolerance);
  const auto has_match = [&](const FileCount& file) {
    return std::ranges::any_of(file.census.colors(), [&](Color color) { return tolerant.match(color).has_value(); });
  };
  const bool none_matches = std::ranges::none_of(files, has_match);
  std::vector<bool> used(swaps.size());
  Tally near_misses;
  Tally snapped;
  Tally unmapped;
  for (const FileCount& file : files) {
    const bool lists_unmapped = none_matches || has_match(file);
    for (std::size_t number = 0; number < file.census.size(); ++number) {
      const Color color = file.census.colors()[number];
      const std::uint64_t pixels = file.census.counts()[number];
      const std::optional<std::size_t> match = tolerant.match(color);
      if (match) used[*match] = true;
      if (exact.match(color)) continue;
      if (const std::optional<std::size_t> near = exact.nearest(color, tolerance + near_reach)) {
        Stray& stray = (match ? snapped : near_misses).add(color, pixels, file.file);
        stray.near = model::source_text(swaps[*near]);
        stray.distance = model::distance_to(swaps[*near], color);
      }
      if (!match && lists_unmapped) unmapped.add(color, pixels, file.file);
    }
  }
  Findings findings{{},
                    std::move(near_misses).commonest_first(),
                    std::move(snapped).commonest_first(),
                    std::move(unmapped).commonest_first()};
  for (std::size_t number = 0; number < swaps.size(); ++number) {
    if (!used[number]) findings.unused.push_back(swaps[number]);
  }
  return findings;
}

}  // namespace spritepipe::tools::recolor
