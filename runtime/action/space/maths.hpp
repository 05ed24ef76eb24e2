#pragma once

// Integer arithmetic only, so that every compiler and processor gives the same bits.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "spritepipe/action/terrain.hpp"

namespace spritepipe::action::detail {

inline constexpr std::int32_t second = 1'000'000;
// The number 1 in 16.16 fixed point.
inline constexpr std::int32_t unit = 1 << 16;
inline constexpr std::int32_t full_turn = 1 << 16;
inline constexpr std::int32_t eighth_turn = full_turn / 8;
// Keeps sums of a few lengths inside 32 bits.
inline constexpr Fixed world_limit = 1 << 29;

[[nodiscard]] constexpr Fixed bounded(std::int64_t value) {
  return static_cast<Fixed>(std::clamp<std::int64_t>(value, -world_limit, world_limit));
}
[[nodiscard]] constexpr Vec3 bounded(Vec3 v) { return {bounded(v.x), bounded(v.y), bounded(v.h)}; }

// value * numerator / denominator, to the nearest and alike on both sides of zero. The denominator is positive.
[[nodiscard]] constexpr Fixed scaled(std::int64_t value, std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t product = value * numerator;
  return bounded((product + (product < 0 ? -denominator : denominator) / 2) / denominator);
}
[[nodiscard]] constexpr Vec3 scaled(Vec3 v, std::int64_t numerator, std::int64_t denominator) {
  return {scaled(v.x, numerator, denominator), scaled(v.y, numerator, denominator),
          scaled(v.h, numerator, denominator)};
}
[[nodiscard]] constexpr Vec3 between(Vec3 from, Vec3 to, std::int64_t numerator, std::int64_t denominator) {
  return from + scaled(to - from, numerator, denominator);
}

[[nodiscard]] constexpr int sign(std::int64_t value) { return value < 0 ? -1 : value > 0 ? 1 : 0; }
[[nodiscard]] constexpr Vec3 horizontal(Vec3 v) { return {v.x, v.y, 0}; }
constexpr void count_down(std::int32_t& timer, std::int32_t delta) { timer = std::max(0, timer - delta); }

[[nodiscard]] constexpr std::int32_t in_pixels(Fixed value) { return scaled(value, 1, pixel); }

[[nodiscard]] Fixed length(Vec3 v);
// The square root, or 0 of a negative number.
[[nodiscard]] Fixed root_of(std::int64_t square);
// The same direction at another length; zero stays zero.
[[nodiscard]] Vec3 resized(Vec3 v, Fixed new_length);
[[nodiscard]] inline Vec3 limited(Vec3 v, Fixed most) { return length(v) > most ? resized(v, most) : v; }

// From the x axis towards the y axis, in (-half a turn, half a turn]. Exact on the axes and the diagonals.
[[nodiscard]] std::int32_t angle_of(std::int64_t x, std::int64_t y);
// The same angle within that range.
[[nodiscard]] constexpr std::int32_t wrapped(std::int32_t angle) {
  return full_turn / 2 - ((full_turn / 2 - angle) & (full_turn - 1));
}
[[nodiscard]] constexpr std::int32_t angle_of(Facing facing) { return static_cast<int>(facing) * eighth_turn; }

// x and y turned from the x axis towards the y axis, which is clockwise on screen. Exact at quarter turns.
[[nodiscard]] Vec3 turned(Vec3 v, std::int32_t angle);

// 3u^2 - 2u^3 of u = time / total, in units.
[[nodiscard]] std::int32_t eased(std::int32_t time, std::int32_t total);

// From a fighter's own frame, where x is forward and y is to its right, into the world's; and back.
[[nodiscard]] Vec3 to_world(Vec3 local, Facing facing);
[[nodiscard]] Vec3 to_local(Vec3 world, Facing facing);
[[nodiscard]] constexpr Facing rotated(Facing facing, int eighths) {
  return static_cast<Facing>((static_cast<int>(facing) + eighths) & 7);
}
// The nearest of 2, 4 or 8 facings. `present` stands until the direction is a few degrees past the boundary, so that
// one which trembles there does not flip it.
[[nodiscard]] Facing facing_along(Vec3 direction, int facings, Facing present);
[[nodiscard]] constexpr bool faces_left(Facing facing) { return facing > Facing::down && facing < Facing::up; }

[[nodiscard]] constexpr Fixed& along(Vec3& v, Axis axis) { return axis == Axis::x ? v.x : axis == Axis::y ? v.y : v.h; }
[[nodiscard]] constexpr Fixed along(const Vec3& v, Axis axis) {
  return axis == Axis::x ? v.x : axis == Axis::y ? v.y : v.h;
}

[[nodiscard]] constexpr Box shifted(const Box& box, Vec3 by) { return {box.low + by, box.high + by}; }
[[nodiscard]] constexpr Box grown(const Box& box, Vec3 margin) { return {box.low - margin, box.high + margin}; }
[[nodiscard]] constexpr Box around(Vec3 point, Vec3 margin) { return grown({point, point + Vec3{1, 1, 1}}, margin); }
[[nodiscard]] constexpr Vec3 middle(const Box& box) { return between(box.low, box.high, 1, 2); }
[[nodiscard]] constexpr bool overlap(const Box& a, const Box& b) {
  return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y && a.low.h < b.high.h &&
         b.low.h < a.high.h;
}
[[nodiscard]] constexpr Box joined(const Box& a, const Box& b) {
  return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y), std::min(a.low.h, b.low.h)},
          {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y), std::max(a.high.h, b.high.h)}};
}
[[nodiscard]] constexpr Vec3 nearest_in(const Box& box, Vec3 point) {
  return {std::max(box.low.x, std::min(point.x, box.high.x)), std::max(box.low.y, std::min(point.y, box.high.y)),
          std::max(box.low.h, std::min(point.h, box.high.h))};
}

// The bounds in the world's frame of a box in a fighter's own.
[[nodiscard]] Box to_world(const Box& local, Facing facing);
// The facing whose rotation undoes this one's.
[[nodiscard]] constexpr Facing inverse(Facing facing) { return rotated(Facing::right, -static_cast<int>(facing)); }

// Moves a body as near to a position as the terrain lets it, with no gravity, and says whether it got there.
bool slide_to(const Terrain& terrain, Body& body, Vec3 position, bool climbing = false);

// Whether the straight line between two points is free of solid terrain. One-way platforms do not count.
[[nodiscard]] bool is_clear_between(const Terrain& terrain, Vec3 from, Vec3 to);

}  // namespace spritepipe::action::detail
