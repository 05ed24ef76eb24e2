#include "formats/recolor/png_rewrite.hpp"

#include <algorithm>
#include <initializer_list>

#include "formats/png/png_writer.hpp"

namespace spritepipe::formats::recolor {
namespace {

bool is_one_of(std::string_view type, std::initializer_list<std::string_view> types) {
  return std::find(types.begin(), types.end(), type) != types.end();
}

// Whether a chunk still holds once the pixels are rewritten.
bool outlives_pixels(std::string_view type, const PngFile& png, const PngPixels& pixels) {
  if (type == "iCCP") return png.format.has_color() == pixels.format.has_color();
  if (type == "bKGD") return png.format == pixels.format;
  // By the standard, small first and fourth letters mark a chunk that is optional and says nothing of the pixels.
  const bool safe_to_copy = type[0] >= 'a' && type[3] >= 'a';
  return safe_to_copy || is_one_of(type, {"gAMA", "cHRM", "sRGB", "cICP", "tIME"});
}

}  // namespace

Bytes with_palette(const PngFile& png, std::span<const Color> palette) {
  PngWriter writer;
  for (const PngChunk& chunk : png.chunks) {
    if (&chunk == png.find("PLTE")) writer.palette(palette);
    if (!is_one_of(chunk.type, {"PLTE", "tRNS", "sBIT", "IEND"})) writer.copy(chunk);
  }
  return writer.finish();
}

Bytes with_pixels(const PngFile& png, const PngPixels& pixels) {
  PngWriter writer;
  writer.header({png.width, png.height}, pixels.format);
  for (const PngChunk& chunk : png.chunks) {
    if (!pixels.palette.empty() && &chunk == png.find("PLTE")) writer.palette(pixels.palette);
    if (&chunk == png.find("IDAT")) writer.rows(pixels.scanlines);
    if (outlives_pixels(chunk.type, png, pixels)) writer.copy(chunk);
  }
  return writer.finish();
}

}  // namespace spritepipe::formats::recolor
