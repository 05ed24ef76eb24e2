#pragma once

#include <vector>

#include "model/color_census.hpp"

namespace spritepipe::formats {

struct ReducedColors {
  std::vector<Color> colors;
  std::vector<std::size_t> stand_in;  ///< For each colour of the census, its index in `colors`.
};

/// At most `limit` colours that stand in for the census's opaque ones; all of them, when there are no more than that.
[[nodiscard]] ReducedColors reduce_colors(const model::ColorCensus& census, std::size_t limit);

}  // namespace spritepipe::formats
