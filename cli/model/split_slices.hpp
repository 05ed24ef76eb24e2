#pragma once

#include <vector>

#include "model/sprite.hpp"

namespace spritepipe::model {

/// A sprite for each slice, called `sprite/slice`. On each frame it shows what lies in the slice's bounds, with all
/// layers, clips and durations, and it keeps that slice for its centre and its pivot. Throws Failure past the limits.
[[nodiscard]] std::vector<Sprite> split_by_slices(const Sprite& sprite);

}  // namespace spritepipe::model
