#pragma once

#include <string>

#include "base/bytes.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

/// A TGA has no signature, so this goes by the plausible values in its header.
[[nodiscard]] bool could_be_tga(ByteView content);

/// A Truevision TGA: colour-mapped, true colour or grey, from any corner, with or without runs. Throws Failure.
[[nodiscard]] model::Image decode_tga(ByteView content, const std::string& file);

}  // namespace spritepipe::formats
