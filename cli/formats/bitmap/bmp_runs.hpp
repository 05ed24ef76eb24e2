#pragma once

#include <optional>

#include "base/bytes.hpp"
#include "model/image.hpp"

/// Run-length encoded BMPs, which stb_image does not read. ImageMagick writes every indexed BMP that way.
namespace spritepipe::formats {

[[nodiscard]] bool is_run_length_bmp(ByteView content);

/// Nothing for a damaged file. Throws Failure for a size past the limits.
[[nodiscard]] std::optional<model::Image> decode_run_length_bmp(ByteView content, const std::string& file);

}  // namespace spritepipe::formats
