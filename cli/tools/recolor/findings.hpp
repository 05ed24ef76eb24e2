#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/color_census.hpp"
#include "model/color_map.hpp"

namespace spritepipe::tools::recolor {

struct FileCount {
  std::string file;
  model::ColorCensus census{};
  std::vector<std::uint64_t> changed{};  ///< Pixels, for each variant.
};

/// A colour that is the source of no swap.
struct Stray {
  Color color;
  std::uint64_t pixels = 0;
  std::size_t files = 0;
  std::string first_file{};
  std::string near{};  ///< For a near miss: the source colour that it resembles,
  int distance = 0;    ///< and the greatest difference in a channel.
};

/// How well the source colours fit the art. Strays come commonest first.
struct Findings {
  std::vector<Swap> unused;
  std::vector<Stray> near_misses;
  std::vector<Stray> snapped;  ///< Near misses within the tolerance.
  /// Of the files that hold some source colour, or of all files when none does.
  std::vector<Stray> unmapped;
};

[[nodiscard]] std::uint64_t changed_pixels(const model::ColorCensus& census, const model::ColorMap& map);

[[nodiscard]] Findings findings_of(const std::vector<FileCount>& files, const std::vector<Swap>& swaps, int tolerance);

}  // namespace spritepipe::tools::recolor
