#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "core/camera.hpp"
#include "spritepipe/fog.hpp"
#include "spritepipe/quad.hpp"

// The rules for odd input, shared by the CPU query and the GL renderer so that the two agree.
namespace spritepipe::detail {

inline bool reveals_anything(const Viewer& viewer) {
  return std::isfinite(viewer.x) && std::isfinite(viewer.y) && std::isfinite(viewer.radius) &&
         std::isfinite(viewer.softness) && viewer.radius > 0;
}

// Never zero, so that a hard edge needs no case of its own.
inline float fade_width(const Viewer& viewer) {
  return std::max(viewer.radius * std::clamp(viewer.softness, 1e-6F, 1.0F), 1e-20F);
}

// False where the wall cannot cast a shadow within the viewer's disc.
inline bool may_block(const Wall& wall, const Viewer& viewer) {
  return std::max(wall.x0, wall.x1) >= viewer.x - viewer.radius &&
         std::min(wall.x0, wall.x1) <= viewer.x + viewer.radius &&
         std::max(wall.y0, wall.y1) >= viewer.y - viewer.radius &&
         std::min(wall.y0, wall.y1) <= viewer.y + viewer.radius && std::isfinite(wall.x0 + wall.y0 + wall.x1 + wall.y1);
}

inline bool is_usable(const FogMemory& memory) {
  return memory.size.width > 0 && memory.size.height > 0 &&
         memory.cells.size() / static_cast<std::size_t>(memory.size.width) >=
             static_cast<std::size_t>(memory.size.height) &&
         memory.cell_size > 0 && std::isfinite(memory.cell_size + memory.x + memory.y);
}

inline float strength_of(const FogMemory& memory) { return memory.strength > 0 ? std::min(memory.strength, 1.0F) : 0; }

// What one viewer adds to the visibility of a point.
float revealed_by(const Viewer& viewer, std::span<const Wall> walls, float x, float y);

// The visibility that memory leaves at a point, interpolated between the centres of cells.
float remembered(const FogMemory& memory, float x, float y);

}  // namespace spritepipe::detail
