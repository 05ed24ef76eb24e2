// A project's corrections to its art: its "edits", and its bodies' "pivotShift".
#pragma once

#include "bake/pack_builder.hpp"
#include "bake/wardrobe/items.hpp"
#include "model/project.hpp"

namespace spritepipe::bake {

/// Replaces each edited sprite by a copy that shares its drawings. Throws Failure for what the art does not have.
void apply_frame_edits(const model::Project& project, ProjectArt& art);

/// Comes after the bodies and parts have been added, since they say which sprites move together.
void shift_pivots(const model::Project& project, PackBuilder& builder);
/// The pack as it would be without that, in which each pivot is its source's.
[[nodiscard]] Pack without_pivot_shifts(const model::Project& project, const Pack& pack);

}  // namespace spritepipe::bake
