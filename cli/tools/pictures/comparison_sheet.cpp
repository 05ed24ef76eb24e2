#include "tools/pictures/comparison_sheet.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/blend.hpp"
#include "tools/pictures/sketch.hpp"

namespace spritepipe::tools {
namespace sheet {
namespace {

constexpr int window = 128;
constexpr int gap = 8;
constexpr int line_height = 14;
constexpr int least_cell_width = 200;
constexpr Color paper{32, 34, 40, 255};
constexpr Color ink{225, 228, 235, 255};
constexpr std::array<Color, 2> checks{{{150, 150, 150, 255}, {170, 170, 170, 255}}};

/// Text that is too long loses its start, since the end of a path says most.
void write(model::Image& image, Point at, std::string text, int width) {
  constexpr std::size_t most_letters = 400;
  text.erase(0, text.size() - std::min(text.size(), most_letters));
  while (text.size() > 4 && text_width(text) > width) text.replace(0, 4, "...");
  write_text(image, at, text, ink);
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
  const Rect whole{0, 0, before.width, before.height};
  const Rect visible = model::enclosing(model::visible_bounds(before, whole), model::visible_bounds(after, whole));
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
  using sheet::line_height;
  Size cell{sheet::least_cell_width, 0};
  for (const Comparison& comparison : comparisons) {
    const Size size = sheet::size_of(comparison);
    cell = {std::max(cell.width, size.width), std::max(cell.height, size.height)};
  }
  cell = {cell.width + 2 * gap, cell.height + line_height + gap};
  const auto count = static_cast<int>(comparisons.size());
  const int columns =
      std::clamp(static_cast<int>(std::sqrt(2.0 * count * cell.height / cell.width)), 1, std::max(count, 1));
  const int top = 2 * gap + line_height;
  model::Image image(std::max(columns * cell.width + gap, 2 * sheet::least_cell_width),
                     top + (count + columns - 1) / columns * cell.height);
  fill_area(image, {0, 0, image.width, image.height}, sheet::paper);
  sheet::write(image, {gap, gap}, heading, image.width - 2 * gap);
  for (int number = 0; number < count; ++number) {
    const Point corner{gap + number % columns * cell.width, top + number / columns * cell.height};
    sheet::write(image, corner, comparisons[number].label, cell.width - gap);
    sheet::draw(image, {corner.x, corner.y + line_height}, comparisons[number]);
  }
  return image;
}

}  // namespace spritepipe::tools
