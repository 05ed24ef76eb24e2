#pragma once

#include "model/image.hpp"
#include "tools/simulate/scenario.hpp"

namespace spritepipe::tools::simulate {

/// Where a box lies on screen. From above, it shows its top and its front.
[[nodiscard]] Rect screen_area(const action::Box& box, action::View view);

/// A level in flat colours. The picture starts at the corner of `stage`, which is in the level's pixels.
[[nodiscard]] model::Image scenery_of(const Level& level, Rect stage, int scale, Size size);

}  // namespace spritepipe::tools::simulate
