#pragma once

#include "model/image.hpp"
#include "model/palette.hpp"

namespace spritepipe::formats::palette {

/// A strip or grid of swatches gives one entry for each, row by row. Any other picture gives its visible colours in the
/// order in which they appear.
[[nodiscard]] model::Palette palette_in_picture(const model::Image& image);

/// One pixel for each entry, in a row.
[[nodiscard]] model::Image picture_of(const model::Palette& palette);

}  // namespace spritepipe::formats::palette
