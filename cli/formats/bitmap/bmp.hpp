#pragma once

#include <string>

#include "base/bytes.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

[[nodiscard]] inline bool is_bmp(ByteView content) { return text_in(content).starts_with("BM"); }

/// A Windows or OS/2 bitmap of 1 to 32 bits a pixel, plain, with bit masks or run-length encoded. Throws Failure.
///
/// This reader is our own because stb_image refuses the 56-byte header that Aseprite writes and the runs that
/// ImageMagick writes, and loses the last colours of an OS/2 palette without a word.
[[nodiscard]] model::Image decode_bmp(ByteView content, const std::string& file);

}  // namespace spritepipe::formats
