#pragma once

#include "templates/workbench.hpp"

namespace spritepipe::templates {

/// Pose points, limbs, look-at, the ragdoll and motion matching.
void bake_poses(const Workbench& bench, baked::Template& kind);

}  // namespace spritepipe::templates
