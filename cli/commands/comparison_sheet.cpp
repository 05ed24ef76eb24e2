#include "commands/comparison_sheet.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "model/blend.hpp"

namespace spritepipe::commands {
namespace sheet {
namespace {

constexpr int window = 128;
constexpr int gap = 8;
constexpr int text_height = 14;
constexpr int least_cell_width = 200;
constexpr Color paper{32, 34, 40, 255};
constexpr Color ink{225, 228, 235, 255};
constexpr std::array<Color, 2> checks{{{150, 150, 150, 255}, {170, 170, 170, 255}}};

void fill(model::Image& image, Rect area, Color color) {
  area = model::intersection(area, {0, 0, image.width, image.height});
  for (int y = area.y; y < area.y + area.height; ++y) std::fill_n(image.row(y) + area.x, area.width, color);
}

/// Text that is too long loses its start, since the end of a path says most.
void write(model::Image& image, Point at, std::string text, int width) {
  struct Corner {
    float x, y, z;
    Color color;
  };
  constexpr std::size_t most_letters = 400;
  constexpr std::size_t most_corners_a_letter = 64;
  text.erase(0, text.size() - std::min(text.size(), most_letters));
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  while (text.size() > 4 && stb_easy_font_width(text.data()) > width) text.replace(0, 4, "...");
  std::vector<Corner> corners(most_corners_a_letter * (text.size() + 1));
  const int strokes = stb_easy_font_print(static_cast<float>(at.x), static_cast<float>(at.y), text.data(), nullptr,
                                          corners.data(), static_cast<int>(corners.size() * sizeof(Corner)));
  for (std::size_t stroke = 0; stroke < static_cast<std::size_t>(strokes); ++stroke) {
    const Corner first = corners[4 * stroke];
    const Corner last = corners[4 * stroke + 2];
    fill(image,
         {static_cast<int>(first.x), static_cast<int>(first.y), static_cast<int>(last.x - first.x),
          static_cast<int>(last.y - first.y)},
         ink);
  }
}

int zoom_of(const Comparison& comparison) {
  int side = 1;
  for (const model::Image& picture : comparison.pictures) side = std::max({side, picture.width, picture.height});
  return std::clamp(window / side, 1, 8);
}

Size size_of(const Comparison& comparison) {
  const int zoom = zoom_of(comparison);
  Size size;
  for (const model::Image& picture : comparison.pictures) {
    size = {size.width + picture.width * zoom + gap / 2, std::max(size.height, picture.height * zoom)};
  }
  return size;
}

void draw(model::Image& image, Point at, const Comparison& comparison) {
  const int zoom = zoom_of(comparison);
  for (const model::Image& picture : comparison.pictures) {
    for (int y = 0; y < picture.height * zoom; ++y) {
      for (int x = 0; x < picture.width * zoom; ++x) {
        image.at(at.x + x, at.y + y) =
            model::blend(model::BlendMode::normal, checks[(x / 8 + y / 8) % 2], picture.at(x / zoom, y / zoom));
      }
    }
    at.x += picture.width * zoom + gap / 2;
  }
}

}  // namespace
}  // namespace sheet

Rect telling_part(const model::Image& before, const model::Image& after) {
  const auto visible_in = [&](Rect area) {
    const Rect first = model::visible_bounds(before, area);
    const Rect second = model::visible_bounds(after, area);
    if (first.width == 0 || second.width == 0) return first.width == 0 ? second : first;
    return model::enclosing(first, second);
  };
  const Rect whole{0, 0, before.width, before.height};
  const Rect visible = visible_in(whole);
  if (visible.width == 0) return {0, 0, 1, 1};
  if (visible.width <= sheet::window && visible.height <= sheet::window) return visible;
  Rect best{};
  int most = -1;
  for (int top = 0; top < whole.height; top += sheet::window) {
    for (int left = 0; left < whole.width; left += sheet::window) {
      const Rect area = model::intersection(whole, {left, top, sheet::window, sheet::window});
      int differing = 0;
      for (int y = top; y < top + area.height; ++y) {
        for (int x = left; x < left + area.width; ++x) {
          differing += model::visible_key(before.at(x, y)) != model::visible_key(after.at(x, y)) ? 1 : 0;
        }
      }
      if (differing > most) best = area;
      most = std::max(most, differing);
    }
  }
  return best;
}

model::Image comparison_sheet(const std::string& heading, const std::vector<Comparison>& comparisons) {
  using sheet::gap;
  using sheet::text_height;
  Size cell{sheet::least_cell_width, 0};
  for (const Comparison& comparison : comparisons) {
    const Size size = sheet::size_of(comparison);
    cell = {std::max(cell.width, size.width), std::max(cell.height, size.height)};
  }
  cell = {cell.width + 2 * gap, cell.height + text_height + gap};
  const auto count = static_cast<int>(comparisons.size());
  const int columns =
      std::clamp(static_cast<int>(std::sqrt(2.0 * count * cell.height / cell.width)), 1, std::max(count, 1));
  const int top = 2 * gap + text_height;
  model::Image image(std::max(columns * cell.width + gap, 2 * sheet::least_cell_width),
                     top + (count + columns - 1) / columns * cell.height);
  sheet::fill(image, {0, 0, image.width, image.height}, sheet::paper);
  sheet::write(image, {gap, gap}, heading, image.width - 2 * gap);
  for (int number = 0; number < count; ++number) {
    const Point corner{gap + number % columns * cell.width, top + number / columns * cell.height};
    sheet::write(image, corner, comparisons[number].label, cell.width - gap);
    sheet::draw(image, {corner.x, corner.y + text_height}, comparisons[number]);
  }
  return image;
}

}  // namespace spritepipe::commands
