#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "spritepipe/types.hpp"

namespace spritepipe::model {

/// RGBA with straight alpha, row by row from the top. The colour under alpha 0 means nothing.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;

  Image() = default;
  Image(int columns, int rows)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

  [[nodiscard]] Color* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
  [[nodiscard]] const Color* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
  [[nodiscard]] Color& at(int x, int y) { return row(y)[x]; }
  [[nodiscard]] Color at(int x, int y) const { return row(y)[x]; }

  friend bool operator==(const Image&, const Image&) = default;
};

/// One number for each distinct look: all transparent colours give 0.
[[nodiscard]] inline std::uint32_t visible_key(Color color) {
  return color.a == 0 ? 0 : std::bit_cast<std::uint32_t>(color);
}

/// One number for each colour, whatever its alpha.
[[nodiscard]] inline std::uint32_t opaque_key(Color color) { return visible_key({color.r, color.g, color.b, 255}); }

/// The smallest rectangle within `area` that holds all its visible pixels; of size zero when there are none.
[[nodiscard]] Rect visible_bounds(const Image& image, Rect area);

/// `area` must lie inside the image.
[[nodiscard]] Image cropped(const Image& image, Rect area);

/// Copies `part` over the image, with its top left at `corner`. It must lie inside the image.
void paste(Image& image, const Image& part, Point corner);

/// The smallest rectangle that holds both. One of no width holds nothing, wherever it lies.
[[nodiscard]] Rect enclosing(Rect first, Rect second);

[[nodiscard]] inline bool holds(Rect area, Point point) {
  return point.x >= area.x && point.x - area.x < area.width && point.y >= area.y && point.y - area.y < area.height;
}

/// Of size zero when they do not overlap.
[[nodiscard]] Rect intersection(Rect first, Rect second);

}  // namespace spritepipe::model
