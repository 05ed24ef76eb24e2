// Fog of war at one point. This is the reference that the GL shaders follow.
//
// A viewer reveals a disc: fully in its middle, and less and less over the fade at its rim. It reveals nothing of a
// point that a wall hides from it. What all viewers reveal is added up, to at most 1. The fog's opacity is its own
// alpha, less that sum or what is remembered of the point, whichever is greater.

#include "core/fog/sight.hpp"

namespace spritepipe {
namespace {

float cross(float ax, float ay, float bx, float by) { return ax * by - ay * bx; }

// The ends of a wall count, so that no light leaks through a corner; a viewer or a point on the wall itself does not.
bool hides(const Wall& wall, const Viewer& viewer, float x, float y) {
  const float ax = wall.x0 - viewer.x;
  const float ay = wall.y0 - viewer.y;
  const float bx = wall.x1 - viewer.x;
  const float by = wall.y1 - viewer.y;
  const float px = x - viewer.x;
  const float py = y - viewer.y;
  // The line of sight and the wall cross if each has the other's ends on opposite sides of it.
  const auto wall_spans_sight_line = [&] { return cross(px, py, ax, ay) * cross(px, py, bx, by) <= 0; };
  const auto point_is_beyond_wall = [&] {
    return cross(ax, ay, bx, by) * cross(bx - ax, by - ay, px - ax, py - ay) < 0;
  };
  return wall_spans_sight_line() && point_is_beyond_wall();
}

}  // namespace

float detail::revealed_by(const Viewer& viewer, std::span<const Wall> walls, float x, float y) {
  const float dx = x - viewer.x;
  const float dy = y - viewer.y;
  const float inside = viewer.radius - std::sqrt(dx * dx + dy * dy);
  if (!(inside > 0) || !reveals_anything(viewer)) return 0;
  for (const Wall& wall : walls) {
    if (may_block(wall, viewer) && hides(wall, viewer, x, y)) return 0;
  }
  return std::min(inside / fade_width(viewer), 1.0F);
}

float visibility(const Fog& fog, float x, float y) noexcept {
  float sum = 0;
  for (const Viewer& viewer : fog.viewers) {
    sum += detail::revealed_by(viewer, fog.walls, x, y);
    if (sum >= 1) return 1;
  }
  return sum;
}

float opacity(const Fog& fog, float x, float y) noexcept {
  const float seen = std::max(visibility(fog, x, y), detail::remembered(fog.memory, x, y));
  return std::max(static_cast<float>(fog.color.a) / 255 - seen, 0.0F);
}

}  // namespace spritepipe
