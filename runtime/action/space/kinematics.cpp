#include "action/space/maths.hpp"

namespace spritepipe::action {
namespace {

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
  if (rest == 0 || (body.grounded != 0 && step_over(terrain, body, axis, rest))) return true;
  Fixed& speed = detail::along(body.velocity, axis);
  if (detail::sign(speed) == detail::sign(distance)) speed = 0;
  return false;
}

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
  const Vec3 level_step = scaled(detail::level(body.velocity), time, detail::second) + extra;
  Moved moved;
  moved.blocked = !walk_along(terrain, body, Axis::x, detail::bounded(level_step.x));
  moved.blocked |= !walk_along(terrain, body, Axis::y, detail::bounded(level_step.y));

  const bool stood = body.grounded != 0;
  if (stood && body.velocity.h <= 0 && extra.h <= 0 && settle_within(terrain, body, body.step_height)) return moved;

  // The mean of the two speeds makes the path an exact parabola at any tick length.
  const Fixed before = detail::bounded(body.velocity.h);
  body.velocity.h = std::max(before - scaled(gravity, time, detail::second), -terminal_speed);
  const Fixed rise = detail::bounded(scaled(before + body.velocity.h, time, 2 * detail::second) + extra.h);
  body.grounded = rise <= 0 && body.velocity.h <= 0 && settle_within(terrain, body, -rise) ? 1 : 0;
  if (body.grounded == 0 && shift_body(terrain, body, Axis::h, rise) != rise) body.velocity.h = 0;
  moved.landed = !stood && body.grounded != 0;
  return moved;
}

bool detail::slide_to(const Terrain& terrain, Body& body, Vec3 place, bool climbing) {
  const Vec3 way = bounded(place - body.position);
  shift_body(terrain, body, Axis::h, std::max(way.h, 0), climbing);
  shift_body(terrain, body, Axis::x, way.x, climbing);
  shift_body(terrain, body, Axis::y, way.y, climbing);
  shift_body(terrain, body, Axis::h, std::min(way.h, 0), climbing);
  return body.position == place;
}

}  // namespace spritepipe::action
