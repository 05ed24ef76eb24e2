#include "base/path.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "base/text.hpp"

namespace spritepipe::inline base {

Path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const Path& path) {
#ifndef _WIN32
  // The generic form is put together step by step, which shows in a build of many files.
  if (std::strstr(path.c_str(), "//") == nullptr) return path.native();
#endif
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const Path& path) { return lower_case(text_of(path.extension())); }

bool PathOrder::operator()(const Path& first, const Path& second) const {
  using Unit = Path::value_type;
  constexpr auto with_one_separator = [](Unit unit) { return unit == Path::preferred_separator ? Unit{'/'} : unit; };
  const auto [one, other] =
      std::ranges::mismatch(first.native(), second.native(), {}, with_one_separator, with_one_separator);
  if (one == first.native().end() || other == second.native().end()) return other != second.native().end();
  const auto rank = [](Unit unit) {
    const unsigned number = static_cast<std::make_unsigned_t<Unit>>(unit);
    // In UTF-8, and so on other systems, the characters that take two of Windows's units come last.
    const bool is_half_a_pair = number >= 0xD800 && number < 0xE000;
    return unit == '/' ? 0U : number + (is_half_a_pair ? 0x10000U : 0U);
  };
  return rank(with_one_separator(*one)) < rank(with_one_separator(*other));
}

}  // namespace spritepipe::inline base
