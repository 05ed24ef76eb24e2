#pragma once

#include "bake/templates/workbench.hpp"

namespace spritepipe::bake::templates {

/// Pose points, limbs, look-at, the ragdoll and motion matching.
void bake_poses(const Workbench& bench, baked::Template& kind);

}  // namespace spritepipe::bake::templates
