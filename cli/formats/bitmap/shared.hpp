#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "base/diagnostics.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

/// `format` is "BMP" or "TGA".
[[noreturn]] inline void refuse_bitmap(std::string_view format, const std::string& file, std::string_view reason) {
  throw Failure({.file = file,
                 .cause = fmt::format("this {} cannot be read: {}", format, reason),
                 .hint = "save it again, as a PNG if you can"});
}

inline void make_opaque(model::Image& image) {
  for (Color& pixel : image.pixels) pixel.a = 255;
}

/// Many programs leave 0 in the spare bits of a pixel, whether or not the header calls them alpha. So alpha counts only
/// if some pixel has any, or if the header declares it and the picture is wholly blank.
inline void drop_unused_alpha(model::Image& image, bool declared) {
  if (std::ranges::any_of(image.pixels, [](Color pixel) { return pixel.a != 0; })) return;
  const bool is_blank = std::ranges::all_of(image.pixels, [](Color pixel) { return pixel == Color{}; });
  if (!(declared && is_blank)) make_opaque(image);
}

}  // namespace spritepipe::formats
