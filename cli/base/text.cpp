#include "base/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

namespace spritepipe::inline base {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\f\x1a";  // DOS programs end a file with 1a.
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::optional<double> number_in_text(std::string_view text) {
  // Not `from_chars`, which libc++ has for fractions only since version 20. The programs stay in the "C" locale.
  const std::string digits(trimmed(text));
  if (digits.empty() || digits[0] == '+' || digits.find_first_not_of("0123456789.eE+-") != std::string::npos)
    return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number)) return std::nullopt;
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
