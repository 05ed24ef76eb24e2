#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/flags.hpp"
#include "model/palette.hpp"
#include "spritepipe/palettes.hpp"

namespace spritepipe::commands {

struct ColorFlags {
  std::vector<std::string> pairs;
  std::string from;
  std::vector<std::string> to;
  std::string before;
  std::vector<std::string> after;
};

/// Adds `--map`, `--from` with `--to`, and `--before` with `--after`.
void add_color_flags(Flags& flags, ColorFlags& colors);

/// One way to recolour.
struct ColorVariant {
  std::string file;  ///< Its `--to` or `--after`; empty for `--map` alone.
  std::vector<Swap> swaps;
};

/// One variant for each `--to` or `--after`, in which `--map` pairs come first; none when no flag was given.
/// Throws UsageError and model::Failure.
[[nodiscard]] std::vector<ColorVariant> variants_of(const ColorFlags& colors);

/// For commands that take one variant at most. Throws UsageError and model::Failure.
[[nodiscard]] std::vector<Swap> swaps_of(const ColorFlags& colors, model::Diagnostics& diagnostics);

/// `rrggbb`, `rrggbbaa` or `transparent`. Throws a UsageError that names the flag.
[[nodiscard]] model::TypedColor color_of_flag(std::string_view flag, std::string_view text);

}  // namespace spritepipe::commands
