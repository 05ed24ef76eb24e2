// Moves a box through the game's terrain, one axis at a time: across first, stepping over low obstacles, and then up or
// down. A body that stands follows the ground down a step; otherwise it falls. All that is asked of the terrain is how
// far a box can move along one axis.

#include "action/space/maths.hpp"

namespace spritepipe::action {
namespace {

// Pixels a second. It keeps an endless fall from overflowing, and from sweeping ever more terrain on each tick.
constexpr Fixed terminal_speed = 2000 * pixel;

// Returns the distance covered.
Fixed shift_body(const Terrain& terrain, Body& body, Axis axis, Fixed distance, bool climbing = false) {
  if (distance == 0) return 0;
  const Fixed allowed = terrain.sweep(bounds(body), axis, distance, climbing);
  Fixed& coordinate = detail::along(body.position, axis);
  coordinate = detail::bounded(std::int64_t{coordinate} + allowed);
  return allowed;
}

// Tries the rest of a blocked move from one step higher. Returns whether all of it was covered.
bool step_over(const Terrain& terrain, Body& body, Axis axis, Fixed rest) {
  // A step at a time, so that a fast body climbs stairs as a slow one does.
  while (rest != 0) {
    Body raised = body;
    const Fixed rise = shift_body(terrain, raised, Axis::h, body.step_height);
    const Fixed covered = shift_body(terrain, raised, axis, rest);
    if (covered == 0) return false;
    shift_body(terrain, raised, Axis::h, -rise);
    body.position = raised.position;
    rest -= covered;
  }
  return true;
}

bool walk_along(const Terrain& terrain, Body& body, Axis axis, Fixed distance) {
  const Fixed rest = distance - shift_body(terrain, body, axis, distance);
  if (rest == 0) return true;
  if (body.grounded != 0) {
    const bool stepped_over = step_over(terrain, body, axis, rest);
    if (stepped_over) return true;
  }
  Fixed& speed = detail::along(body.velocity, axis);
  if (detail::sign(speed) == detail::sign(distance)) speed = 0;
  return false;
}

// Puts the body on the ground if that lies at most `drop` below, and says whether it did.
// Any part of the underside is enough to stand on, so a body at an edge either stays or falls.
bool settle_within(const Terrain& terrain, Body& body, Fixed drop) {
  const Fixed allowed = terrain.sweep(bounds(body), Axis::h, -drop - 1, false);
  if (allowed < -drop) return false;
  body.position.h = detail::bounded(std::int64_t{body.position.h} + allowed);
  body.velocity.h = 0;
  return true;
}

}  // namespace

Moved move(const Terrain& terrain, Body& body, Microseconds delta, Fixed gravity, Vec3 extra) noexcept {
  using detail::scaled;
  const std::int64_t time = std::clamp<std::int64_t>(delta.count(), 0, detail::second);
  body.position = detail::bounded(body.position);
  extra = detail::bounded(extra);
  const Vec3 horizontal_step = scaled(detail::horizontal(body.velocity), time, detail::second) + extra;
  Moved moved;
  moved.blocked = !walk_along(terrain, body, Axis::x, detail::bounded(horizontal_step.x));
  moved.blocked |= !walk_along(terrain, body, Axis::y, detail::bounded(horizontal_step.y));

  const bool stood = body.grounded != 0;
  if (stood && body.velocity.h <= 0 && extra.h <= 0) {
    const bool still_stands = settle_within(terrain, body, body.step_height);
    if (still_stands) return moved;
  }

  // The mean of the two speeds makes the path an exact parabola at any tick length.
  const Fixed before = detail::bounded(body.velocity.h);
  body.velocity.h = std::max(before - scaled(gravity, time, detail::second), -terminal_speed);
  const Fixed rise = detail::bounded(scaled(before + body.velocity.h, time, 2 * detail::second) + extra.h);
  bool on_ground = false;
  if (rise <= 0 && body.velocity.h <= 0) on_ground = settle_within(terrain, body, -rise);
  body.grounded = on_ground ? 1 : 0;
  if (!on_ground) {
    const Fixed risen = shift_body(terrain, body, Axis::h, rise);
    if (risen != rise) body.velocity.h = 0;
  }
  moved.landed = !stood && body.grounded != 0;
  return moved;
}

bool detail::slide_to(const Terrain& terrain, Body& body, Vec3 position, bool climbing) {
  const Vec3 way = bounded(position - body.position);
  shift_body(terrain, body, Axis::h, std::max(way.h, 0), climbing);
  shift_body(terrain, body, Axis::x, way.x, climbing);
  shift_body(terrain, body, Axis::y, way.y, climbing);
  shift_body(terrain, body, Axis::h, std::min(way.h, 0), climbing);
  return body.position == position;
}

// The terrain sweeps only along the axes, so a point follows the line in short stairs.
bool detail::is_clear_between(const Terrain& terrain, Vec3 from, Vec3 to) {
  constexpr Fixed stair = 4 * pixel;
  constexpr int most_stairs = 64;
  const Vec3 way = bounded(to) - bounded(from);
  const int axes = (way.x != 0 ? 1 : 0) + (way.y != 0 ? 1 : 0) + (way.h != 0 ? 1 : 0);
  const int stairs = axes <= 1 ? 1 : std::min(length(way) / stair + 1, most_stairs);
  Body point{.position = bounded(from), .size = {1, 1, 1}};
  for (int count = 1; count <= stairs; ++count) {
    if (!slide_to(terrain, point, between(bounded(from), bounded(to), count, stairs), true)) return false;
  }
  return true;
}

}  // namespace spritepipe::action
