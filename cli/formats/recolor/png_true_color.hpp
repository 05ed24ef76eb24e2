#pragma once

#include "formats/png/png_file.hpp"
#include "formats/recolor/recolor_file.hpp"

namespace spritepipe::formats::recolor {

/// Recolours `area` of any PNG by rewriting its pixels. A sample of 16 bits is matched by its high byte.
[[nodiscard]] std::unique_ptr<RecolorFile> open_true_color_png(PngFile png, Rect area);

}  // namespace spritepipe::formats::recolor
