#pragma once

#include <cmath>

#include "core/records.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::detail {

// Whether a placement's transform, blend mode, effects and crop can be drawn.
inline bool has_valid_style(const Placement& placement) {
  const Placement::Transform& transform = placement.transform;
  const Placement::Shadow& shadow = placement.effects.shadow;
  // One NaN or infinity spoils a sum, and the limit keeps every product of these numbers finite.
  const float sizes = std::abs(transform.scale_x) + std::abs(transform.scale_y) + std::abs(shadow.height) +
                      std::abs(shadow.lean) + std::abs(shadow.drop);
  const bool crop_has_size = !placement.crop || (placement.crop->width >= 0 && placement.crop->height >= 0);
  return sizes < static_cast<float>(record::max_coordinate) && std::isfinite(transform.angle) &&
         std::isfinite(placement.effects.custom) && !std::isnan(placement.effects.dissolve) &&
         placement.blend <= BlendMode::multiply && crop_has_size;
}

}  // namespace spritepipe::detail
