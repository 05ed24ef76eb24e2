#include "base/unicode.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "base/text.hpp"

namespace spritepipe::inline base {
namespace {

using namespace std::string_view_literals;

constexpr Encoding windows_1252{"CP1252", 1};
// UTF-32 comes first because its little-endian mark starts with that of UTF-16.
constexpr std::array wide_encodings{Encoding{"UTF-32LE", 4, "\xFF\xFE\0\0"sv},
                                    Encoding{"UTF-32BE", 4, "\0\0\xFE\xFF"sv}, Encoding{"UTF-16LE", 2, "\xFF\xFE"},
                                    utf16_big_endian};

// The number of bytes before the first that is not UTF-8.
std::size_t valid_utf8_prefix(std::string_view text) {
  std::size_t valid = 0;
  while (valid < text.size()) {
    const bool is_ascii = static_cast<unsigned char>(text[valid]) < 0x80;
    const std::size_t length = is_ascii ? 1 : utf8_length(text.substr(valid));
    if (length == 0) break;
    valid += length;
  }
  return valid;
}

std::optional<std::string> mapped_characters(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(bytes_of(text).data(), std::ssize(text), &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  return size < 0 ? std::nullopt : std::optional(std::string(result, result + size));
}

}  // namespace

std::string converted(std::string_view text, const Encoding& from, const Encoding& to) {
  iconv_t opened = iconv_open(to.name, from.name);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw Failure({.cause = fmt::format("this system's iconv cannot convert {} to {}", from.name, to.name)});
  }
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

  constexpr std::size_t most_growth = 4;  // No character takes more bytes than this, nor fewer than one.
  std::string result(most_growth * text.size(), '\0');
  char* output = result.data();
  std::size_t room = result.size();
  char* input = const_cast<char*>(text.data());  // iconv only reads it.
  std::size_t left = text.size();
  std::string replacement;
  while (left > 0 && iconv(converter.get(), &input, &left, &output, &room) == static_cast<std::size_t>(-1)) {
    if (replacement.empty()) replacement = converted("\uFFFD", utf8, to);
    output = std::copy(replacement.begin(), replacement.end(), output);
    room -= replacement.size();
    const std::size_t skipped = std::min(from.unit_bytes, left);
    input += skipped;
    left -= skipped;
  }
  result.resize(result.size() - room);
  return result;
}

std::string decoded_text(ByteView content, const std::string& file, Diagnostics& diagnostics) {
  std::string_view text = text_in(content);
  for (const Encoding& wide : wide_encodings) {
    if (text.starts_with(wide.byte_order_mark)) return converted(text.substr(wide.byte_order_mark.size()), wide, utf8);
  }
  // A tool that adds a mark to a file that has one leaves two.
  while (text.starts_with(utf8.byte_order_mark)) text.remove_prefix(utf8.byte_order_mark.size());
  const std::string_view valid = text.substr(0, valid_utf8_prefix(text));
  if (valid.size() == text.size()) return std::string(text);
  diagnostics.warn({.file = file,
                    .line = 1 + static_cast<int>(std::ranges::count(valid, '\n')),
                    .column = static_cast<int>(valid.size() - valid.rfind('\n')),
                    .cause = "this file is not Unicode, so it is read as Windows-1252, which may misspell its names",
                    .hint = "save it as UTF-8"});
  return converted(text, windows_1252, utf8);
}

std::string peeked_text(ByteView content) {
  Diagnostics unheard;
  return decoded_text(content, {}, unheard);
}

std::size_t utf8_length(std::string_view text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text).data(), std::ssize(text), &character);
  return length < 0 ? 0 : static_cast<std::size_t>(length);
}

std::string composed(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  return mapped_characters(text, UTF8PROC_COMPOSE | UTF8PROC_STABLE).value_or(std::string(text));
}

std::string caseless_key(std::string_view name) {
  // A file's name need not be UTF-8.
  return mapped_characters(name, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE).value_or(lower_case(name));
}

}  // namespace spritepipe::inline base
