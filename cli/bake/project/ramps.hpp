#pragma once

#include <vector>

#include "bake/bake.hpp"
#include "model/project.hpp"

namespace spritepipe::bake {

[[nodiscard]] model::RampColors in_stored_order(model::RampColors colors);

/// The variant's colour for each entry of `base`, paired by name or else by stored index. Throws Failure.
[[nodiscard]] std::vector<Color> paired_colors(const model::RampColors& base, const model::RampColors& variant);

/// Adds the ramps, their variants and the free palettes, after the bodies. `base` is the pack that an add-on is for.
void add_project_palettes(PackBuilder& builder, const model::Project& project, const IndexedSprites& sprites,
                          const Pack* base, Diagnostics& diagnostics);

}  // namespace spritepipe::bake
