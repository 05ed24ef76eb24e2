#pragma once

#include "bake/project/bake_project.hpp"
#include "commands/build_plan.hpp"

namespace spritepipe::commands {

/// Adds all that a project has besides its sprites, which the builder holds. Throws model::Failure.
[[nodiscard]] bake::BakedProject add_project(bake::PackBuilder& builder, const formats::ProjectFile& file,
                                             const bake::IndexedSprites& sprites, model::Diagnostics& diagnostics);

/// Throws model::Failure unless a game could join the add-on with the project's base pack.
void check_add_on(const formats::ProjectFile& file, const Pack& add_on);

}  // namespace spritepipe::commands
