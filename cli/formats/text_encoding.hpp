#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/files.hpp"

namespace spritepipe::formats {

/// Text as an editor saved it (UTF-8 with or without a byte-order mark, UTF-16, UTF-32 or Windows-1252), as UTF-8.
[[nodiscard]] std::string decoded_text(ByteView content);

/// The number of bytes of the character that `text` starts with; 0 when those bytes are not UTF-8.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

/// Changes A to Z only.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace spritepipe::formats
