#pragma once

#include "templates/workbench.hpp"

namespace spritepipe::templates {

/// `size` is that of the body's box.
[[nodiscard]] baked::Defence bake_defence(const Workbench& bench, Vec3 size);

}  // namespace spritepipe::templates
