#pragma once

#include <cmath>

#include "spritepipe/quad.hpp"

namespace spritepipe::detail {

// Whether a target of this size can be drawn through the camera.
inline bool is_usable(Size target, const Camera& camera) {
  return target.width >= 0 && target.height >= 0 && camera.zoom > 0 && std::isfinite(camera.zoom) &&
         std::isfinite(camera.x) && std::isfinite(camera.y);
}

}  // namespace spritepipe::detail
