#pragma once

#include "formats/aseprite/aseprite_file.hpp"
#include "formats/recolor/recolor_file.hpp"

namespace spritepipe::formats::recolor {

/// Every chunk whose colours stay is copied as it is. Hidden layers are recoloured too; reference layers are not.
[[nodiscard]] std::unique_ptr<RecolorFile> open_aseprite(AsepriteFile file, const RecolorScope& scope);

}  // namespace spritepipe::formats::recolor
