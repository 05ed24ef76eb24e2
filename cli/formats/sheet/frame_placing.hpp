#pragma once

#include <vector>

#include "formats/sheet/sheet_data.hpp"
#include "model/import_options.hpp"

namespace spritepipe::formats::sheet {

/// Sets the sprite's pivot, and lines its frames up where their sizes or their own pivots differ. Until then each frame
/// lies at the top left. `entries` has one for each frame, or null. Throws Failure.
void place_frames(model::Sprite& sprite, const SheetData& data, const std::vector<const Entry*>& entries,
                  const model::ImportOptions& options, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet
