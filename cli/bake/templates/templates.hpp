#pragma once

#include <vector>

#include "bake/pack_builder.hpp"
#include "base/diagnostics.hpp"
#include "base/json_fields.hpp"

namespace spritepipe::bake::templates {

/// Checks and bakes the templates that are the members of `objects`, which come from a project's "templates" `key` and
/// the files that it names. The builder must already hold the bodies, parts and palettes. Throws Failure.
void add_templates(const Field& key, const std::vector<Field>& objects, PackBuilder& builder, Diagnostics& diagnostics);

}  // namespace spritepipe::bake::templates
