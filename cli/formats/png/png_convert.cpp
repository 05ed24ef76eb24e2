#include "formats/png/png_convert.hpp"

#include <lodepng.h>

#include <algorithm>

#include "base/byte_order.hpp"
#include "formats/png/png_rows.hpp"

namespace spritepipe::formats {
namespace {

LodePNGColorMode color_mode_of(PngFormat format) {
  return lodepng_color_mode_make(static_cast<LodePNGColorType>(format.color_type), format.depth);
}

// lodepng would refuse a file for a fault in any chunk, even a comment.
Bytes only_pixel_chunks(const PngFile& png) {
  Bytes content(png_signature.begin(), png_signature.end());
  for (const PngChunk& chunk : png.chunks) {
    const bool is_palette = png.format.is_indexed() && &chunk == png.find("PLTE");
    if (is_palette || &chunk == png.find("IHDR") || chunk.type == "IDAT" || chunk.type == "IEND") {
      append_bytes(content, chunk.whole);
    }
  }
  return content;
}

}  // namespace

const char* decode_with_lodepng(const PngFile& png, PngFormat to, std::uint8_t* rows, std::size_t stride) {
  lodepng::State state;
  state.decoder.color_convert = 0;
  state.decoder.zlibsettings.ignore_adler32 = 1;  // The chunks' checksums cover the same bytes.
  // Interlacing splits the rows into fewer than twice as many plus seven, each with a filter byte and some padding.
  state.decoder.zlibsettings.max_output_size = (png.format.bytes_for(png.width) + 4) * (png.height + 4);
  Bytes pixels;  // In the file's format, with no padding between rows.
  unsigned width = 0;
  unsigned height = 0;
  const unsigned error = lodepng::decode(pixels, width, height, state, only_pixel_chunks(png));
  if (error != 0) return lodepng_error_text(error);

  LodePNGColorMode& from = state.info_png.color;
  for (std::size_t index = 0; index < png.palette.size(); ++index) from.palette[4 * index + 3] = png.palette[index].a;
  if (png.transparent_key) {
    from.key_defined = 1;
    from.key_r = (*png.transparent_key)[0];
    from.key_g = (*png.transparent_key)[1];
    from.key_b = (*png.transparent_key)[2];
  }
  const std::size_t row_size = to.bytes_for(png.width);
  Bytes converted(row_size * height);
  if (to.is_indexed()) {  // lodepng would go by colour, and so merge entries that are alike.
    for (std::size_t i = 0; i < converted.size(); ++i) converted[i] = packed_sample(pixels.data(), i, png.format.depth);
  } else {
    const LodePNGColorMode wanted = color_mode_of(to);
    lodepng_convert(converted.data(), pixels.data(), &wanted, &from, width, height);
  }
  for (std::size_t y = 0; y < height; ++y) std::copy_n(&converted[y * row_size], row_size, rows + y * stride);
  return nullptr;
}

void convert_png_row(const std::uint8_t* source, PngFormat from, std::uint8_t* target, PngFormat to, int width) {
  if (from == to) {  // lodepng would copy a byte at a time.
    std::copy_n(source, from.bytes_for(width), target);
    return;
  }
  const LodePNGColorMode source_mode = color_mode_of(from);
  const LodePNGColorMode target_mode = color_mode_of(to);
  lodepng_convert(target, source, &target_mode, &source_mode, width, 1);
}

}  // namespace spritepipe::formats
