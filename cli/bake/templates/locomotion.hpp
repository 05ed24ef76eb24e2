#pragma once

#include "bake/templates/workbench.hpp"

namespace spritepipe::bake::templates {

/// The locomotion sets and the movement.
void bake_locomotion(const Workbench& bench, baked::Template& kind);

[[nodiscard]] baked::Range bake_parts(const Workbench& bench, const Layers& source);

}  // namespace spritepipe::bake::templates
