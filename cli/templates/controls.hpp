#pragma once

#include "templates/workbench.hpp"

namespace spritepipe::templates {

/// States, sequences and bindings.
void bake_controls(const Workbench& bench, baked::Template& kind);

}  // namespace spritepipe::templates
