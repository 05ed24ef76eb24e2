#pragma once

#include <span>

#include "formats/png/png_file.hpp"

/// New files that keep an old one's text, resolution and colour-space chunks, as far as they still apply.
namespace spritepipe::formats::recolor {

/// With the image data as it is.
[[nodiscard]] Bytes with_palette(const PngFile& png, std::span<const Color> palette);

struct PngPixels {
  PngFormat format{};
  ByteView scanlines{};  ///< Each behind its filter's number.
  std::span<const Color> palette{};
};

[[nodiscard]] Bytes with_pixels(const PngFile& png, const PngPixels& pixels);

}  // namespace spritepipe::formats::recolor
