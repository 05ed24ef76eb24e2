#include <algorithm>
#include <cmath>

#include "core/blend.hpp"
#include "core/camera.hpp"
#include "core/sampler.hpp"
#include "soft/styled_picture.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::soft {
namespace {

// Light on a pixel that is not opaque needs alpha to carry it, so the alpha rises as far as the brightest channel does.
Color added(Color source, Color backdrop) {
  const auto light = [&](int above, int below) {
    return std::min(detail::multiply(above, source.a) + detail::multiply(below, backdrop.a), 255);
  };
  const int red = light(source.r, backdrop.r);
  const int green = light(source.g, backdrop.g);
  const int blue = light(source.b, backdrop.b);
  const int alpha = std::max({red, green, blue, int{backdrop.a}});
  if (alpha == 0) return backdrop;
  const auto straight = [&](int channel) { return static_cast<std::uint8_t>((channel * 255 + alpha / 2) / alpha); };
  return {straight(red), straight(green), straight(blue), static_cast<std::uint8_t>(alpha)};
}

Color blended(BlendMode mode, Color source, Color backdrop) {
  if (source.a == 0) return backdrop;
  if (mode == BlendMode::add) return added(source, backdrop);
  if (mode == BlendMode::multiply) return detail::tinted(backdrop, overlaid(white, source));
  return detail::over(source, backdrop);
}

// Calls `visit(pixel, world)` for the target's pixels that touch `extent`, with the world position of their centres.
template <class Visit>
void for_each_pixel(const detail::Extent& extent, const Target& target, const Camera& camera, Visit visit) {
  if (extent.empty()) return;
  const auto inside = [](double value, int limit) { return static_cast<int>(std::clamp<double>(value, 0, limit)); };
  const int left = inside(std::floor((extent.least.x - camera.x) * camera.zoom), target.size.width);
  const int top = inside(std::floor((extent.least.y - camera.y) * camera.zoom), target.size.height);
  const int right = inside(std::ceil((extent.most.x - camera.x) * camera.zoom), target.size.width);
  const int bottom = inside(std::ceil((extent.most.y - camera.y) * camera.zoom), target.size.height);
  for (int y = top; y < bottom; ++y) {
    const double world_y = camera.y + (y + 0.5) / camera.zoom;
    Color* row = target.pixels.data() + static_cast<std::size_t>(y) * target.size.width;
    for (int x = left; x < right; ++x) visit(row[x], detail::Position{camera.x + (x + 0.5) / camera.zoom, world_y});
  }
}

// Draws a quad whose pixels are the target's, as they are for every tool that reads a pack back. False for any other.
bool draw_aligned(const Quad& given, const Pages& pages, std::span<const Color> lut, const Target& target,
                  const Camera& camera) {
  const Quad quad = given;  // A copy, which the writes to the target cannot alias.
  const double corner_x = static_cast<double>(quad.x) - camera.x;
  const double corner_y = static_cast<double>(quad.y) - camera.y;
  const auto is_whole = [](double value) { return std::abs(value) < 1 << 28 && value == std::floor(value); };
  if (camera.zoom != 1 || quad.scale != 1 || quad.angle != 0 || quad.tint != white || !is_whole(corner_x) ||
      !is_whole(corner_y))
    return false;
  const Point corner{static_cast<int>(corner_x), static_cast<int>(corner_y)};
  const int right = std::min<int>(quad.width, target.size.width - corner.x);
  const int bottom = std::min<int>(quad.height, target.size.height - corner.y);
  const detail::Sampler sampler(pages, quad);
  for (int y = std::max(0, -corner.y); y < bottom; ++y) {
    Color* row = target.pixels.data() + static_cast<std::size_t>(corner.y + y) * target.size.width;
    for (int x = std::max(0, -corner.x); x < right; ++x) {
      const std::uint32_t entry = sampler.entry_of_pixel(x, y);
      if (entry != detail::Sampler::nothing) row[corner.x + x] = detail::over(lut[entry], row[corner.x + x]);
    }
  }
  return true;
}

void draw_plain(const DrawList& list, std::span<const Quad> quads, const Target& target, const Camera& camera) {
  const Pages pages = list.pack().pages();
  const std::span<const Color> lut = list.lut();
  for (const Quad& quad : quads) {
    if (draw_aligned(quad, pages, lut, target, camera)) continue;
    const detail::Sampler sampler(pages, quad);
    for_each_pixel(detail::extent_of(quad), target, camera, [&](Color& pixel, detail::Position world) {
      const std::uint32_t entry = sampler.entry_at(world.x, world.y);
      if (entry != detail::Sampler::nothing) pixel = detail::over(detail::tinted(lut[entry], quad.tint), pixel);
    });
  }
}

}  // namespace

Status draw(const DrawList& list, const Target& target, const Camera& camera, const Hook& hook) noexcept {
  if (!detail::is_usable(target.size, camera) ||
      target.pixels.size() < static_cast<std::uint64_t>(target.size.width) * target.size.height) {
    return Status::invalid_argument;
  }
  const std::span<const Quad> quads = list.quads();
  if (list.pack().pages().texels.empty() && !quads.empty()) return Status::no_pixels;
  std::size_t drawn = 0;
  for (const QuadStyle& style : list.styles()) {
    draw_plain(list, quads.subspan(drawn, style.first_quad - drawn), target, camera);
    const StyledPicture picture(list, style, camera.zoom, hook);
    for_each_pixel(picture.extent(), target, camera, [&](Color& pixel, detail::Position world) {
      pixel = blended(style.blend, picture.color_at(world), pixel);
    });
    drawn = style.first_quad + style.quad_count;
  }
  draw_plain(list, quads.subspan(drawn), target, camera);
  return Status::ok;
}

}  // namespace spritepipe::soft
