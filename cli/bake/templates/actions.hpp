#pragma once

#include "bake/templates/workbench.hpp"

namespace spritepipe::bake::templates {

/// Adds the template's actions to the output, in the order of `Workbench::actions`.
void bake_actions(const Workbench& bench);

}  // namespace spritepipe::bake::templates
