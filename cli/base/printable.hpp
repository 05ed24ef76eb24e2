#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

namespace spritepipe::inline base {

/// One line as mere text. Names come from users' files, and must not break a line, steer the terminal, turn the writing
/// direction or give orders to a CI runner. What could is shown as an escape, such as `\n`, `\x1b` or `\u202e`.
[[nodiscard]] std::string printable(std::string_view line);

/// Formats one printable line, and ends it. All text for people that holds a name is made of these.
template <class... Values>
[[nodiscard]] std::string text_line(fmt::format_string<Values...> form, Values&&... values) {
  return printable(fmt::format(form, std::forward<Values>(values)...)) + '\n';
}

}  // namespace spritepipe::inline base
