#include "tools/pictures/sketch.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace spritepipe::tools {

namespace {

// The font has no other letters.
std::string ascii_only(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return text;
}

}  // namespace

int text_width(std::string text) { return stb_easy_font_width(ascii_only(std::move(text)).data()); }

void fill_area(model::Image& image, Rect area, Color color) {
  area = model::intersection(area, {0, 0, image.width, image.height});
  for (int y = area.y; y < area.y + area.height; ++y) std::fill_n(image.row(y) + area.x, area.width, color);
}

void outline_area(model::Image& image, Rect area, Color color) {
  fill_area(image, {area.x, area.y, area.width, 1}, color);
  fill_area(image, {area.x, area.y + area.height - 1, area.width, 1}, color);
  fill_area(image, {area.x, area.y, 1, area.height}, color);
  fill_area(image, {area.x + area.width - 1, area.y, 1, area.height}, color);
}

int write_text(model::Image& image, Point corner, std::string text, Color color) {
  struct Vertex {
    float x, y, z;
    std::uint32_t color;
  };
  constexpr std::size_t most_strokes_a_letter = 16;
  text = ascii_only(std::move(text));
  std::vector<std::array<Vertex, 4>> strokes(most_strokes_a_letter * text.size());
  stb_easy_font_spacing(0);
  const int count = stb_easy_font_print(0, 0, text.data(), nullptr, strokes.data(),
                                        static_cast<int>(std::span(strokes).size_bytes()));
  for (const std::array<Vertex, 4>& stroke : std::span(strokes).first(static_cast<std::size_t>(count))) {
    fill_area(image,
              {corner.x + static_cast<int>(stroke[0].x), corner.y + static_cast<int>(stroke[0].y),
               static_cast<int>(stroke[2].x - stroke[0].x), static_cast<int>(stroke[2].y - stroke[0].y)},
              color);
  }
  static_cast<void>(stb_easy_font_height);  // The header defines it, and an unused function is a warning.
  return stb_easy_font_width(text.data());
}

}  // namespace spritepipe::tools
