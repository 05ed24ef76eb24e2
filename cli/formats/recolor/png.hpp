#pragma once

#include "formats/png/png_file.hpp"
#include "formats/recolor/recolor_file.hpp"

namespace spritepipe::formats::recolor {

/// The result keeps the file's colour type and depth wherever they can hold the new colours.
[[nodiscard]] std::unique_ptr<RecolorFile> open_png(PngFile png, const RecolorScope& scope);

}  // namespace spritepipe::formats::recolor
