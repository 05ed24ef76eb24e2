#pragma once

#include <string>
#include <string_view>

#include "model/palette.hpp"

/// Palettes that are text: GIMP, JASC, hex lists and Paint.NET.
namespace spritepipe::formats::palette {

/// Whether it has the first line of a GIMP or JASC palette, or a line that is a colour.
[[nodiscard]] bool is_palette_text(std::string_view text);

/// Throws Failure.
[[nodiscard]] model::Palette read_text(std::string_view text, const std::string& file);

/// The same text with other colours, each spelled as the one that it replaces. Throws Failure.
[[nodiscard]] std::string text_with_colors(std::string_view text, const std::string& file,
                                           std::span<const Color> colors);

[[nodiscard]] std::string gimp_text(const model::Palette& palette);
[[nodiscard]] std::string jasc_text(const model::Palette& palette);
[[nodiscard]] std::string hex_text(const model::Palette& palette);
[[nodiscard]] std::string paint_net_text(const model::Palette& palette);

}  // namespace spritepipe::formats::palette
