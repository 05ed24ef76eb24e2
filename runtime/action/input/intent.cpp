#include "spritepipe/action/intent.hpp"

#include "action/space/maths.hpp"

namespace spritepipe::action {

Stick stick(float x, float y, float dead_zone) noexcept {
  if (!(x * x + y * y > dead_zone * dead_zone)) return {};
  const auto axis = [](float value) {
    return static_cast<std::int8_t>(std::clamp(value, -1.0F, 1.0F) * Stick::full + (value < 0 ? -0.5F : 0.5F));
  };
  return {axis(x), axis(y)};
}

Stick towards(Vec3 from, Vec3 to) noexcept {
  const Vec3 way = detail::horizontal(detail::bounded(to) - detail::bounded(from));
  const Fixed longer = std::max(std::abs(way.x), std::abs(way.y));
  if (longer == 0) return {};
  const Vec3 axes = detail::scaled(way, Stick::full, longer);
  return {static_cast<std::int8_t>(axes.x), static_cast<std::int8_t>(axes.y)};
}

}  // namespace spritepipe::action
