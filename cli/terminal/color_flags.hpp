#pragma once

#include <string_view>

#include "model/palette.hpp"
#include "model/requests.hpp"
#include "terminal/flags.hpp"

namespace spritepipe::terminal {

/// Adds `--map`, `--from` with `--to`, and `--before` with `--after`.
void add_color_flags(Flags& flags, model::ColorRequest& colors);

/// `rrggbb`, `rrggbbaa` or `transparent`. Throws a UsageError that names the flag.
[[nodiscard]] model::TypedColor color_of_flag(std::string_view flag, std::string_view text);

}  // namespace spritepipe::terminal
