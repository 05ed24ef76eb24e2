#include "action/space/maths.hpp"

#include <array>
#include <bit>

namespace spritepipe::action::detail {
namespace {

constexpr std::int32_t diagonal = 46341;  // unit / sqrt(2)
constexpr std::array<std::int32_t, 8> cosines{unit, diagonal, 0, -diagonal, -unit, -diagonal, 0, diagonal};

// Newton's method, rounding down. It starts from a power of two at or above the root, and falls until it stops falling.
std::uint64_t square_root(std::uint64_t value) {
  std::uint64_t root = std::uint64_t{1} << ((std::bit_width(value) + 1) / 2);
  for (std::uint64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) root = next;
  return root;
}

// For x = ratio / unit in 0..1, atan(x) is about (pi / 4) x + x (1 - x) (0.2447 + 0.0663 x). In 65536ths of a turn
// those two coefficients are 2552 and 692. The error is under a tenth of a degree, and none at either end.
std::int32_t arc_tangent(std::int64_t ratio) {
  const std::int64_t bulge = ratio * (unit - ratio) / unit;
  return static_cast<std::int32_t>((ratio * eighth_turn + bulge * (2552 + 692 * ratio / unit)) / unit);
}

// In units. Over the first quarter turn, sin(x pi / 2) is about x (1.5706 - 0.6432 x^2 + 0.0726 x^4), which is off by
// no more than 0.0002 and exact at both ends.
std::int64_t sine(std::int32_t angle) {
  constexpr std::int32_t quarter = full_turn / 4;
  angle = wrapped(angle);
  if (std::abs(angle) > quarter) angle = sign(angle) * 2 * quarter - angle;
  const std::int64_t x = std::int64_t{angle} * (unit / quarter);
  const std::int64_t square = x * x / unit;
  return x * (102931 - square * (42153 - square * 4758 / unit) / unit) / unit;
}

}  // namespace

Fixed length(Vec3 v) {
  if (v.y == 0 && v.h == 0) return std::abs(v.x);
  const auto squared = [](std::int64_t value) { return static_cast<std::uint64_t>(value * value); };
  return bounded(static_cast<std::int64_t>(square_root(squared(v.x) + squared(v.y) + squared(v.h))));
}

Fixed root_of(std::int64_t square) {
  return square <= 0 ? 0 : bounded(static_cast<std::int64_t>(square_root(static_cast<std::uint64_t>(square))));
}

Vec3 resized(Vec3 v, Fixed new_length) {
  if (v.y == 0 && v.h == 0) return {sign(v.x) * new_length, 0, 0};
  // A short vector's length would be mostly rounding, so it is enlarged first. 1024 times a unit is within the limit.
  if (std::max({std::abs(v.x), std::abs(v.y), std::abs(v.h)}) < unit) v = scaled(v, 1024, 1);
  return scaled(v, new_length, length(v));
}

std::int32_t angle_of(std::int64_t x, std::int64_t y) {
  const std::int64_t across = std::abs(x);
  const std::int64_t down = std::abs(y);
  if (down == 0) return x < 0 ? full_turn / 2 : 0;
  std::int32_t angle =
      down <= across ? arc_tangent(down * unit / across) : 2 * eighth_turn - arc_tangent(across * unit / down);
  if (x < 0) angle = full_turn / 2 - angle;
  return y < 0 ? -angle : angle;
}

Vec3 turned(Vec3 v, std::int32_t angle) {
  const std::int64_t across = sine(angle);
  const std::int64_t along = sine(angle + full_turn / 4);
  return {scaled(v.x * along - v.y * across, 1, unit), scaled(v.x * across + v.y * along, 1, unit), v.h};
}

std::int32_t eased(std::int32_t time, std::int32_t total) {
  if (time >= total) return unit;
  const std::int64_t u = scaled(time, unit, total);
  return scaled(u * u, 3 * unit - 2 * u, std::int64_t{unit} * unit);
}

Vec3 to_world(Vec3 local, Facing facing) {
  if (facing == Facing::right) return local;
  if (facing == Facing::left) return {-local.x, -local.y, local.h};
  const std::int64_t cosine = cosines[static_cast<std::size_t>(facing) % 8];
  const std::int64_t sine = cosines[static_cast<std::size_t>(rotated(facing, -2))];
  return {scaled(local.x * cosine - local.y * sine, 1, unit), scaled(local.x * sine + local.y * cosine, 1, unit),
          local.h};
}

Vec3 to_local(Vec3 world, Facing facing) { return to_world(world, inverse(facing)); }

Box to_world(const Box& local, Facing facing) {
  const auto corner = [&](Fixed x, Fixed y) {
    const Vec3 at = to_world(Vec3{x, y, 0}, facing);
    return Box{{at.x, at.y, local.low.h}, {at.x, at.y, local.high.h}};
  };
  return joined(joined(corner(local.low.x, local.low.y), corner(local.high.x, local.high.y)),
                joined(corner(local.low.x, local.high.y), corner(local.high.x, local.low.y)));
}

Facing facing_along(Vec3 direction, int facings, Facing present) {
  constexpr std::int32_t hysteresis = full_turn / 72;  // Five degrees.
  if (direction.y == 0) return direction.x == 0 ? present : direction.x < 0 ? Facing::left : Facing::right;
  if (facings <= 2) {
    const bool is_upright = std::abs(angle_of(std::abs(direction.y), direction.x)) <= hysteresis;
    return is_upright ? present : direction.x < 0 ? Facing::left : Facing::right;
  }
  const std::int32_t sector = facings >= 8 ? eighth_turn : 2 * eighth_turn;
  const std::int32_t angle = angle_of(direction.x, direction.y);
  if (std::abs(wrapped(angle - angle_of(present))) <= sector / 2 + hysteresis) return present;
  return rotated(Facing::right, scaled(angle, 1, sector) * (sector / eighth_turn));
}

}  // namespace spritepipe::action::detail
