#pragma once

#include <string>

#include "base/bytes.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

/// Whether this starts as a BMP does, or could be a TGA, which has no signature.
[[nodiscard]] bool is_bitmap(ByteView content);

/// Throws Failure.
[[nodiscard]] model::Image decode_bitmap(ByteView content, const std::string& file);

}  // namespace spritepipe::formats
