#include "base/text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace spritepipe::inline base {
namespace {

using namespace std::string_view_literals;

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t replacement_character = 0xFFFD;

struct WideEncoding {
  std::size_t unit_bytes;
  bool big_endian;
};

void append_as_utf8(std::string& text, char32_t code) {
  if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = replacement_character;
  const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead.at(trailing) | code >> (6 * trailing));
  for (int left = trailing - 1; left >= 0; --left) text += static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3F));
}

// Without a mark, the zero bytes of a first ASCII character tell the encoding.
std::optional<WideEncoding> wide_encoding_of(std::string_view text) {
  if (text.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
  if (text.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
  if (text.starts_with("\xFF\xFE")) return WideEncoding{2, false};
  if (text.starts_with("\xFE\xFF")) return WideEncoding{2, true};
  if (text.size() < 4) return std::nullopt;
  if (text[0] != 0 && text[1] == 0 && text[2] != 0 && text[3] == 0) return WideEncoding{2, false};
  if (text[0] == 0 && text[1] != 0 && text[2] == 0 && text[3] != 0) return WideEncoding{2, true};
  return std::nullopt;
}

std::string from_wide(ByteView content, WideEncoding encoding) {
  const std::size_t size = encoding.unit_bytes;
  const auto unit_at = [&](std::size_t offset) {
    char32_t unit = 0;
    for (std::size_t byte = 0; byte < size && offset + size <= content.size(); ++byte) {
      unit = unit << 8 | content[offset + (encoding.big_endian ? byte : size - 1 - byte)];
    }
    return unit;
  };
  std::string text;
  text.reserve(content.size() / size);
  for (std::size_t offset = unit_at(0) == byte_order_mark ? size : 0; offset + size <= content.size(); offset += size) {
    char32_t code = unit_at(offset);
    if (code >> 10 == 0xD800 >> 10 && unit_at(offset + size) >> 10 == 0xDC00 >> 10) {
      offset += size;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(offset) & 0x3FF));
    }
    append_as_utf8(text, code);
  }
  return text;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

}  // namespace

std::size_t utf8_length(std::string_view text) {
  const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
  const int lead = byte(0);
  if (lead < 0x80) return text.empty() ? 0 : 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  // These ranges leave out overlong forms, surrogates and codes past U+10FFFF.
  const int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (byte(1) < least || byte(1) > most) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  for (std::size_t at = 2; at < length; ++at) {
    if ((byte(at) & 0xC0) != 0x80) return 0;
  }
  return length;
}

std::string decoded_text(ByteView content) {
  std::string_view rest = text_in(content);
  if (const std::optional<WideEncoding> encoding = wide_encoding_of(rest)) return from_wide(content, *encoding);
  while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  std::string text;
  text.reserve(rest.size());
  std::size_t valid = 0;
  while (valid < rest.size()) {
    const auto byte = static_cast<unsigned char>(rest[valid]);
    const std::size_t length = byte < 0x80 ? 1 : utf8_length(rest.substr(valid));
    valid += length;
    if (length != 0) continue;
    text += rest.substr(0, valid);
    append_as_utf8(text, from_windows_1252(byte));
    rest.remove_prefix(valid + 1);
    valid = 0;
  }
  text += rest;
  return text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\f\x1a";  // DOS programs end a file with 1a.
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::optional<double> number_in_text(std::string_view text) {
  text = trimmed(text);
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace spritepipe::inline base
