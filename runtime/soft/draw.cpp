#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "core/blend.hpp"
#include "core/sampler.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::soft {
namespace {

// In target pixels; right and bottom are past the end.
struct PixelBounds {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

PixelBounds covered(std::span<const Quad> quads, Size size, const Camera& camera) {
  constexpr double far = std::numeric_limits<double>::max();
  std::array<double, 2> least{far, far};
  std::array<double, 2> most{-far, -far};
  for (const Quad& quad : quads) {
    const detail::Rotation turn(quad.angle);
    for (int corner = 0; corner < 4; ++corner) {
      const double across = (corner & 1) * quad.width * quad.scale;
      const double down = (corner >> 1) * quad.height * quad.scale;
      const std::array position{(quad.x + turn.x_of(across, down) - camera.x) * camera.zoom,
                                (quad.y + turn.y_of(across, down) - camera.y) * camera.zoom};
      least = {std::min(least[0], position[0]), std::min(least[1], position[1])};
      most = {std::max(most[0], position[0]), std::max(most[1], position[1])};
    }
  }
  const auto inside = [](double value, int limit) { return static_cast<int>(std::clamp<double>(value, 0, limit)); };
  return {inside(std::floor(least[0]), size.width), inside(std::floor(least[1]), size.height),
          inside(std::ceil(most[0]), size.width), inside(std::ceil(most[1]), size.height)};
}

// A group is flattened, and then faded as one picture. A plain quad is a group of one.
void draw_group(std::span<const Quad> group, const Pages& pages, std::span<const Color> lut, const Target& target,
                const Camera& camera) {
  const PixelBounds area = covered(group, target.size, camera);
  std::array<Color, 64> flat;  // A row is flattened in runs of this length, so that nothing is allocated.
  for (int y = area.top; y < area.bottom; ++y) {
    const double world_y = camera.y + (y + 0.5) / camera.zoom;
    for (int left = area.left; left < area.right; left += static_cast<int>(flat.size())) {
      const int count = std::min(static_cast<int>(flat.size()), area.right - left);
      flat.fill({});
      for (const Quad& quad : group) {
        const detail::Sampler sampler(pages, quad);
        const Color tint{quad.tint.r, quad.tint.g, quad.tint.b, 255};
        for (int x = 0; x < count; ++x) {
          const std::uint32_t entry = sampler.entry_at(camera.x + (left + x + 0.5) / camera.zoom, world_y);
          if (entry != detail::Sampler::nothing) flat[x] = detail::over(detail::tinted(lut[entry], tint), flat[x]);
        }
      }
      Color* row = &target.pixels[static_cast<std::size_t>(y) * target.size.width + left];
      for (int x = 0; x < count; ++x) {
        flat[x].a = detail::multiply(flat[x].a, group.front().tint.a);
        row[x] = detail::over(flat[x], row[x]);
      }
    }
  }
}

}  // namespace

Status draw(const DrawList& list, const Target& target, const Camera& camera) noexcept {
  const bool sized = target.size.width >= 0 && target.size.height >= 0 &&
                     target.pixels.size() >= static_cast<std::uint64_t>(target.size.width) * target.size.height;
  if (!sized || !(camera.zoom > 0) || !std::isfinite(camera.zoom) || !std::isfinite(camera.x) ||
      !std::isfinite(camera.y)) {
    return Status::invalid_argument;
  }
  const Pages pages = list.pack().pages();
  if (pages.texels.empty() && !list.quads().empty()) return Status::no_pixels;
  for (std::span<const Quad> rest = list.quads(); !rest.empty();) {
    const std::size_t size = rest.front().group_above + std::size_t{1};
    draw_group(rest.first(size), pages, list.lut(), target, camera);
    rest = rest.subspan(size);
  }
  return Status::ok;
}

}  // namespace spritepipe::soft
