#pragma once

#include <vector>

#include "bake/pack_builder.hpp"
#include "formats/json_fields.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::templates {

/// Appends the files that a project's "templates" key names: it holds a file's path, an object of templates, or a list
/// of those.
void list_files(const formats::Field& key, const formats::Path& project_folder, std::vector<formats::Path>& files);

/// Checks and bakes what that key gives. The builder must already hold the bodies, parts and palettes.
/// Throws model::Failure.
void add_templates(const formats::Field& key, const formats::Path& project_folder, bake::PackBuilder& builder,
                   model::Diagnostics& diagnostics);

}  // namespace spritepipe::templates
