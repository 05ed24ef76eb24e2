#include "base/printable.hpp"

#include <utf8proc.h>

#include "base/bytes.hpp"

namespace spritepipe::inline base {
namespace {

bool steers_the_display(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP)
    return true;
  // Of the invisible characters, the joiners are part of words and emoji. The others of note set the direction.
  return category == UTF8PROC_CATEGORY_CF && utf8proc_get_property(code)->bidi_class != UTF8PROC_BIDI_CLASS_BN;
}

// GitHub obeys a line that starts with "::", and it and Azure obey "##[" and "##vso[" anywhere.
bool starts_an_order(std::string_view before, std::string_view rest) {
  if (rest.starts_with("::")) return before.find_first_not_of(' ') == std::string_view::npos;
  return rest.starts_with("##[") || rest.starts_with("##vso[");
}

}  // namespace

std::string printable(std::string_view line) {
  std::string shown;
  while (!line.empty()) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t decoded = utf8proc_iterate(bytes_of(line).data(), std::ssize(line), &code);
    const std::size_t length = decoded < 0 ? 1 : static_cast<std::size_t>(decoded);
    if (decoded > 0 && !steers_the_display(code) && !starts_an_order(shown, line)) {
      shown += line.substr(0, length);
    } else if (line.front() == '\n') {
      shown += "\\n";
    } else {
      shown += length == 1 ? fmt::format("\\x{:02x}", bytes_of(line).front()) : fmt::format("\\u{:04x}", code);
    }
    line.remove_prefix(length);
  }
  return shown;
}

}  // namespace spritepipe::inline base
