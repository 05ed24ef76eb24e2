#pragma once

#include <optional>

#include "bake/project/bake_project.hpp"
#include "tools/init/draft.hpp"
#include "tools/init/folder_scan.hpp"

namespace spritepipe::tools::init {

/// Adds "wardrobe" and what goes with it. Nothing for art that names alone describe as well, having one body, no
/// recoloured copies and no sheets of facings.
[[nodiscard]] std::optional<Draft> guess_wardrobe(const FolderScan& scan, Draft draft);

/// Adds one rule for the items that a trial found to lack clips or frames.
void excuse_wardrobe(const bake::BakedProject& baked, Draft& draft);

}  // namespace spritepipe::tools::init
