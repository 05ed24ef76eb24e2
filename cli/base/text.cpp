#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

namespace spritepipe::inline base {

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
