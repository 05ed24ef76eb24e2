#include "model/palette.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/lists.hpp"

namespace spritepipe::model {

std::vector<Color> colors_of(const Palette& palette) { return mapped(palette.entries, &PaletteEntry::color); }

Palette palette_of(std::span<const Color> colors) {
  return {.entries = mapped(colors, [](Color color) { return PaletteEntry{color}; })};
}

std::string hex_of(Color color) {
  const std::string opaque = fmt::format("{:02x}{:02x}{:02x}", color.r, color.g, color.b);
  return color.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.a);
}

std::optional<TypedColor> parse_color(std::string_view text) {
  if (text.starts_with('#')) {
    text.remove_prefix(1);
  } else if (text.starts_with("0x") || text.starts_with("0X")) {
    text.remove_prefix(2);
  }
  if (text.size() != 6 && text.size() != 8) return std::nullopt;
  std::uint32_t value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr != text.data() + text.size()) {
    return std::nullopt;
  }
  const bool has_alpha = text.size() == 8;
  if (!has_alpha) value = value << 8 | 0xff;
  const auto byte = [value](int shift) { return static_cast<std::uint8_t>(value >> shift); };
  return TypedColor{{byte(24), byte(16), byte(8), byte(0)}, has_alpha};
}

std::optional<TypedColor> parse_color_or_transparent(std::string_view text) {
  return text == "transparent" ? TypedColor{Color{}, true} : parse_color(text);
}

}  // namespace spritepipe::model
