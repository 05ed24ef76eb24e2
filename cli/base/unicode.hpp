#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/bytes.hpp"
#include "base/diagnostics.hpp"

// Encodings are iconv's work, and what Unicode says of characters is utf8proc's. Past these calls all text is UTF-8.
namespace spritepipe::inline base {

/// The text of a file, without its byte-order mark. The mark says the encoding, and a file that has none is UTF-8.
/// Nothing is guessed: a file that is not valid UTF-8 is read as Windows-1252, with a warning that names it.
[[nodiscard]] std::string decoded_text(ByteView content, const std::string& file, Diagnostics& diagnostics);

/// The same without the warning, for a look at a file that is read in earnest elsewhere.
[[nodiscard]] std::string peeked_text(ByteView content);

/// An encoding under iconv's name for it.
struct Encoding {
  const char* name;
  std::size_t unit_bytes;
  std::string_view byte_order_mark{};
};
inline constexpr Encoding utf8{"UTF-8", 1, "\xEF\xBB\xBF"};
inline constexpr Encoding utf16_big_endian{"UTF-16BE", 2, "\xFE\xFF"};

/// `text` in another encoding, which must be one of Unicode's. What is not valid in `from` becomes U+FFFD.
[[nodiscard]] std::string converted(std::string_view text, const Encoding& from, const Encoding& to);

/// The number of bytes of the character that `text` starts with; 0 when those bytes are not UTF-8.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

/// With each accent joined to its letter where Unicode has a character for both (NFC). That is how people type a name,
/// while macOS may store it decomposed. Text that is not UTF-8 stays as it is.
[[nodiscard]] std::string composed(std::string_view text);

[[nodiscard]] inline bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

/// The same for all names that macOS or Windows takes for one file's: those that differ only in letter case, or in
/// whether an accent is a character of its own. For comparing, never for showing.
[[nodiscard]] std::string caseless_key(std::string_view name);

}  // namespace spritepipe::inline base
