#include "tools/pictures/comparison_sheet.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/blend.hpp"
#include "tools/pictures/sketch.hpp"

namespace spritepipe::tools {
namespace {

constexpr int largest_picture = 128;  // The longest side of a picture, so that dozens of cells fit on a screen.
constexpr int cell_gap = 8;
constexpr int label_height = 14;
constexpr int least_cell_width = 200;
constexpr Color paper{32, 34, 40, 255};
constexpr Color label_color{225, 228, 235, 255};
constexpr std::array<Color, 2> checks{{{150, 150, 150, 255}, {170, 170, 170, 255}}};

/// Text that is too long loses its start, since the end of a path says most.
void write_label(model::Image& image, Point at, std::string text, int width) {
  constexpr std::size_t most_letters = 400;
  text.erase(0, text.size() - std::min(text.size(), most_letters));
  while (text.size() > 4 && text_width(text) > width) text.replace(0, 4, "...");
  write_text(image, at, text, label_color);
}

int zoom_of(const Comparison& comparison) {
  int side = 1;
  for (const model::Image& picture : comparison.pictures) side = std::max({side, picture.width, picture.height});
  return std::clamp(largest_picture / side, 1, 8);
}

Size size_of(const Comparison& comparison) {
  const int zoom = zoom_of(comparison);
  Size size;
  for (const model::Image& picture : comparison.pictures) {
    size = {size.width + picture.width * zoom + cell_gap / 2, std::max(size.height, picture.height * zoom)};
  }
  return size;
}

void draw_comparison(model::Image& image, Point at, const Comparison& comparison) {
  const int zoom = zoom_of(comparison);
  for (const model::Image& picture : comparison.pictures) {
    for (int y = 0; y < picture.height * zoom; ++y) {
      for (int x = 0; x < picture.width * zoom; ++x) {
        image.at(at.x + x, at.y + y) =
            model::blend(model::BlendMode::normal, checks[(x / 8 + y / 8) % 2], picture.at(x / zoom, y / zoom));
      }
    }
    at.x += picture.width * zoom + cell_gap / 2;
  }
}

}  // namespace

Rect area_worth_showing(const model::Image& before, const model::Image& after) {
  const Rect whole{0, 0, before.width, before.height};
  const Rect visible = model::enclosing(model::visible_bounds(before, whole), model::visible_bounds(after, whole));
  if (visible.width == 0) return {0, 0, 1, 1};
  if (visible.width <= largest_picture && visible.height <= largest_picture) return visible;
  Rect best{};
  int most = -1;
  for (int top = 0; top < whole.height; top += largest_picture) {
    for (int left = 0; left < whole.width; left += largest_picture) {
      const Rect area = model::intersection(whole, {left, top, largest_picture, largest_picture});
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
  Size cell{least_cell_width, 0};
  for (const Comparison& comparison : comparisons) {
    const Size size = size_of(comparison);
    cell = {std::max(cell.width, size.width), std::max(cell.height, size.height)};
  }
  cell = {cell.width + 2 * cell_gap, cell.height + label_height + cell_gap};
  const auto count = static_cast<int>(comparisons.size());
  // For a sheet about twice as wide as it is high.
  const int columns =
      std::clamp(static_cast<int>(std::sqrt(2.0 * count * cell.height / cell.width)), 1, std::max(count, 1));
  const int top = 2 * cell_gap + label_height;
  model::Image image(std::max(columns * cell.width + cell_gap, 2 * least_cell_width),
                     top + (count + columns - 1) / columns * cell.height);
  fill_area(image, {0, 0, image.width, image.height}, paper);
  write_label(image, {cell_gap, cell_gap}, heading, image.width - 2 * cell_gap);
  for (int number = 0; number < count; ++number) {
    const Point corner{cell_gap + number % columns * cell.width, top + number / columns * cell.height};
    write_label(image, corner, comparisons[number].label, cell.width - cell_gap);
    draw_comparison(image, {corner.x, corner.y + label_height}, comparisons[number]);
  }
  return image;
}

}  // namespace spritepipe::tools
