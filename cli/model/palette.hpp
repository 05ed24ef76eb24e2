#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spritepipe/types.hpp"

namespace spritepipe::model {

struct PaletteEntry {
  Color color{};
  std::string name{};  ///< May be empty.

  friend bool operator==(const PaletteEntry&, const PaletteEntry&) = default;
};

/// Every entry counts, since palettes pair up by position: repeats stay, and a clear entry keeps its RGB.
struct Palette {
  std::string name{};
  std::vector<PaletteEntry> entries{};

  friend bool operator==(const Palette&, const Palette&) = default;
};

[[nodiscard]] std::vector<Color> colors_of(const Palette& palette);
[[nodiscard]] Palette palette_of(std::span<const Color> colors);

/// How light a colour looks, for sorting: the luma of Rec. 709, with its weights in ten-thousandths.
[[nodiscard]] inline int luma(Color color) { return 2126 * color.r + 7152 * color.g + 722 * color.b; }

/// `rrggbb` in lower case, with `aa` added where it is not `ff`.
[[nodiscard]] std::string hex_of(Color color);

struct TypedColor {
  Color color{};
  bool has_alpha = false;  ///< Whether the text stated one; `color` is opaque otherwise.
};

/// `rrggbb` or `rrggbbaa` in any case, with or without `#` or `0x`.
[[nodiscard]] std::optional<TypedColor> parse_color(std::string_view text);
/// The same, or the word `transparent`.
[[nodiscard]] std::optional<TypedColor> parse_color_or_transparent(std::string_view text);

}  // namespace spritepipe::model
