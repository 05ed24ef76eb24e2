#include "gl/fog/sight_list.hpp"

#include "core/fog/sight.hpp"

namespace spritepipe::gl::detail {

void SightList::gather(const Fog& fog, Size size, const Camera& camera) {
  texels.clear();
  viewers.clear();
  viewers.reserve(fog.viewers.size());
  texels.reserve(2 * fog.viewers.size());
  const float zoom = camera.zoom;
  for (const Viewer& viewer : fog.viewers) {
    const Viewer seen{(viewer.x - camera.x) * zoom, (viewer.y - camera.y) * zoom, viewer.radius * zoom,
                      viewer.softness};
    if (!spritepipe::detail::reveals_anything(seen) || seen.x + seen.radius < 0 || seen.y + seen.radius < 0 ||
        seen.x - seen.radius > static_cast<float>(size.width) ||
        seen.y - seen.radius > static_cast<float>(size.height)) {
      continue;
    }
    viewers.push_back(viewer);
    texels.push_back({seen.x, seen.y, seen.radius, 1 / spritepipe::detail::fade_width(seen)});
  }

  const std::size_t count = viewers.size();
  texels.resize(2 * count);
  for (std::size_t i = 0; i < count; ++i) {
    const Viewer& viewer = viewers[i];
    const std::size_t first = texels.size();
    for (const Wall& wall : fog.walls) {
      if (!spritepipe::detail::may_block(wall, viewer)) continue;
      texels.push_back({(wall.x0 - viewer.x) * zoom, (wall.y0 - viewer.y) * zoom, (wall.x1 - viewer.x) * zoom,
                        (wall.y1 - viewer.y) * zoom});
    }
    texels[count + i] = {static_cast<float>(first), static_cast<float>(texels.size())};
  }
  has_walls = texels.size() > 2 * count;
  if (!has_walls) texels.resize(count);
}

}  // namespace spritepipe::gl::detail
