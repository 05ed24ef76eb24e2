#pragma once

#include <vector>

#include "base/diagnostics.hpp"
#include "formats/aseprite/document.hpp"
#include "model/flatten.hpp"

namespace spritepipe::formats {

/// For a file that asks for each group to be drawn by itself first. Blend modes inside a group then reach nothing below
/// it, and a group with an opacity or a blend mode of its own becomes one layer, with a warning if it had several.
/// `stackings` has one entry for each of the sprite's layers, before and after. Throws Failure.
void composite_groups(const AsepriteDocument& document, model::Sprite& sprite, std::vector<model::Stacking>& stackings,
                      Diagnostics& diagnostics);

}  // namespace spritepipe::formats
