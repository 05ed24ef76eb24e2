#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace spritepipe::inline base {

/// Text as an editor saved it (UTF-8 with or without a byte-order mark, UTF-16, UTF-32 or Windows-1252), as UTF-8.
[[nodiscard]] std::string decoded_text(ByteView content);

/// The number of bytes of the character that `text` starts with; 0 when those bytes are not UTF-8.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

/// Without blanks at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The finite number that `text` spells, with blanks around it or not.
[[nodiscard]] std::optional<double> number_in_text(std::string_view text);

/// Changes A to Z only.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace spritepipe::inline base
