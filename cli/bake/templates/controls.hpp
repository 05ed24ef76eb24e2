#pragma once

#include "bake/templates/workbench.hpp"

namespace spritepipe::bake::templates {

/// States, sequences and bindings.
void bake_controls(const Workbench& bench, baked::Template& kind);

}  // namespace spritepipe::bake::templates
