#pragma once

// What `init` finds in a folder, and makes of it.

#include <optional>
#include <vector>

#include "bake/bake.hpp"
#include "formats/json.hpp"
#include "formats/sources.hpp"

namespace spritepipe::commands {

struct Survey {
  formats::Path folder{};
  formats::ImportOptions options{};
  bool lpc = false;  ///< The sheets have the Liberated Pixel Cup's size, and so its rows.
  bake::IndexedSprites sprites{};
};

/// Reads all art below a folder. Bad sources are reported.
[[nodiscard]] Survey survey_folder(const formats::Path& folder, const formats::ImportOptions& options, int jobs,
                                   model::Diagnostics& diagnostics);

/// The sprite that most looks like a character's body, if any does.
[[nodiscard]] const bake::IndexedSprite* guess_body(const Survey& survey);

// Each of these adds its keys to a project.

void guess_sources(const Survey& survey, const bake::IndexedSprite* body, formats::Json& project);
void guess_cast(const Survey& survey, const model::Sprite& body, formats::Json& project);
void guess_ramps(const Survey& survey, formats::Json& project);

}  // namespace spritepipe::commands
