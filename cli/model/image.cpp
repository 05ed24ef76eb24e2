#include "model/image.hpp"

#include <algorithm>
#include <cstring>

namespace spritepipe::model {
namespace {

// Has no early exit, so that the compiler makes it vector code.
bool any_visible(const Color* pixels, int count) {
  std::uint32_t all = 0;
  for (int x = 0; x < count; ++x) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, pixels + x, sizeof pixel);
    all |= pixel;
  }
  return std::bit_cast<Color>(all).a != 0;
}

// Whether each of the four edges has a visible pixel, as they do in a cel that was trimmed before.
bool is_trimmed(const Image& image, Rect area) {
  const auto has_visible = [&](int x) {
    int y = 0;
    while (y < area.height && image.at(x, area.y + y).a == 0) ++y;
    return y < area.height;
  };
  return area.width > 0 && area.height > 0 && any_visible(image.row(area.y) + area.x, area.width) &&
         any_visible(image.row(area.y + area.height - 1) + area.x, area.width) && has_visible(area.x) &&
         has_visible(area.x + area.width - 1);
}

}  // namespace

Rect visible_bounds(const Image& image, Rect area) {
  if (is_trimmed(image, area)) return area;
  int left = area.width;
  int right = 0;
  int top = area.height;
  int bottom = 0;
  for (int y = 0; y < area.height; ++y) {
    const Color* row = image.row(area.y + y) + area.x;
    if (!any_visible(row, area.width)) continue;
    top = std::min(top, y);
    bottom = y + 1;
    int first = 0;
    while (first < left && row[first].a == 0) ++first;
    left = first;
    int end = area.width;
    while (end > right && row[end - 1].a == 0) --end;
    right = end;
  }
  return bottom == 0 ? Rect{} : Rect{area.x + left, area.y + top, right - left, bottom - top};
}

Image cropped(const Image& image, Rect area) {
  Image part(area.width, area.height);
  for (int y = 0; y < area.height; ++y) std::copy_n(image.row(area.y + y) + area.x, area.width, part.row(y));
  return part;
}

void paste(Image& image, const Image& part, Point corner) {
  for (int y = 0; y < part.height; ++y) std::copy_n(part.row(y), part.width, image.row(corner.y + y) + corner.x);
}

Rect enclosing(Rect first, Rect second) {
  if (first.width == 0) return second;
  if (second.width == 0) return first;
  const std::int32_t left = std::min(first.x, second.x);
  const std::int32_t top = std::min(first.y, second.y);
  return {left, top, std::max(first.x + first.width, second.x + second.width) - left,
          std::max(first.y + first.height, second.y + second.height) - top};
}

Rect intersection(Rect first, Rect second) {
  const std::int32_t left = std::max(first.x, second.x);
  const std::int32_t top = std::max(first.y, second.y);
  const std::int64_t right = std::min(std::int64_t{first.x} + first.width, std::int64_t{second.x} + second.width);
  const std::int64_t bottom = std::min(std::int64_t{first.y} + first.height, std::int64_t{second.y} + second.height);
  if (right <= left || bottom <= top) return {};
  return {left, top, static_cast<std::int32_t>(right - left), static_cast<std::int32_t>(bottom - top)};
}

}  // namespace spritepipe::model
