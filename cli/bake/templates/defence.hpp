#pragma once

#include "bake/templates/workbench.hpp"

namespace spritepipe::bake::templates {

/// `size` is that of the body's box.
[[nodiscard]] baked::Defence bake_defence(const Workbench& bench, Vec3 size);

}  // namespace spritepipe::bake::templates
