#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spritepipe::inline base {

/// Without blanks at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The finite number that `text` spells, with blanks around it or not.
[[nodiscard]] std::optional<double> number_in_text(std::string_view text);

/// Changes A to Z only, which is right for keywords and extensions. Names are compared by `caseless_key`.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace spritepipe::inline base
