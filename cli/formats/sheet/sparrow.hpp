#pragma once

#include <string>
#include <string_view>

#include "formats/sheet/sheet_data.hpp"

namespace spritepipe::formats::sheet {

/// Whether this is XML with a TextureAtlas element, however broken its details.
[[nodiscard]] bool is_sparrow_atlas(std::string_view text);

/// The XML atlas of Sparrow and Starling, which TexturePacker, Adobe Animate and others write. Throws Failure.
[[nodiscard]] SheetData read_sparrow_atlas(std::string_view text, const std::string& file);

}  // namespace spritepipe::formats::sheet
