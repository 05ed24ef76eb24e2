#pragma once

#include <cstdint>

#include "formats/png/png_file.hpp"

/// What lodepng does for us: the rare kinds of PNG, and changes of pixel format.
namespace spritepipe::formats {

/// Decodes any PNG into rows of the format `to`, which start `stride` bytes apart. Its samples have 8 or 16 bits, and
/// it is indexed only if the file is. Returns null, or else what is wrong with the file.
[[nodiscard]] const char* decode_with_lodepng(const PngFile& png, PngFormat to, std::uint8_t* rows, std::size_t stride);

/// Converts one row between formats that have no palette.
void convert_png_row(const std::uint8_t* source, PngFormat from, std::uint8_t* target, PngFormat to, int width);

}  // namespace spritepipe::formats
