#pragma once

#include <memory>

#include "bake/project/bake_project.hpp"
#include "build/project_file.hpp"

namespace spritepipe::build {

/// The files that a project's "templates" key names. It holds a path, an object of templates, or a list of those.
[[nodiscard]] std::vector<Path> template_files(const ProjectFile& file);

/// Adds all that a project has besides its sprites, which the builder holds. Throws Failure.
/// `without_templates`, unless null, gets the builder as it was before any templates were added.
[[nodiscard]] bake::BakedProject add_project(const Files& files, bake::PackBuilder& builder, const ProjectFile& file,
                                             const bake::ProjectArt& art, Diagnostics& diagnostics,
                                             std::shared_ptr<const bake::PackBuilder>* without_templates);

/// The pack as a game will have it, which for an add-on is joined to its base. Throws Failure if they do not join.
[[nodiscard]] Pack with_its_base(const Files& files, const ProjectFile& file, const Pack& add_on);

/// Reports the project's "outfits" that the pack cannot show.
void check_outfits(const ProjectFile& file, const Pack& pack, Diagnostics& diagnostics);

}  // namespace spritepipe::build
