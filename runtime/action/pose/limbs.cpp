#include "action/data/art.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action::detail {
namespace {

// Offsets here are on screen, with y down.

// Over a drop that is out of range, a foot stays as drawn.
Vec3 offset_to_ground(const Actor& actor, Point point, Fixed range) {
  const Vec3 above = actor.self.body.position + Vec3{point.x * pixel, 0, range};
  const Fixed drop = -actor.terrain.sweep({above, above + Vec3{pixel, 1, 1}}, Axis::h, -2 * range - 1, false);
  return {0, drop > 2 * range ? 0 : drop - range, 0};
}

Vec3 offset_to_rung(const Actor& actor, Point point, Fixed range) {
  const Fixed spacing = actor.kind.movement.rung_spacing;
  if (spacing == 0) return {};
  const Fixed height = actor.self.body.position.h - actor.self.state.mover.grip.h - point.y * pixel;
  const Fixed nearest_rung = scaled(height, 1, spacing) * spacing;
  return {0, std::clamp(height - nearest_rung, -range, range), 0};
}

Vec3 offset_to_target(const Actor& actor, Point point, Fixed range) {
  const Point target = on_screen(bounded(actor.intent.target));
  const Point body = on_screen(actor.self.body.position);
  const auto fixed = [](std::int64_t value) { return bounded(value * pixel); };
  return limited({fixed(target.x - body.x - point.x), fixed(target.y - body.y - point.y), 0}, range);
}

Vec3 limb_offset(const Actor& actor, const baked::Limb& limb) {
  const bool on_rungs = actor.stance() == Stance::ladder && limb.takes_rungs != 0;
  const bool wanted = limb.follows == baked::Follows::ground
                          ? actor.self.body.grounded != 0
                          : actor.intent.focus == Focus::reach && actor.condition() == Condition::free;
  if (!on_rungs && !wanted) return {};
  const std::optional<Point> point = drawn_point(actor, limb.point, limb.slots);
  // A damaged pack may put a point so far off that it would overflow as a Fixed.
  constexpr std::int32_t furthest_point = 1 << 16;
  if (!point || std::max(std::abs(point->x), std::abs(point->y)) > furthest_point) return {};
  if (on_rungs) return offset_to_rung(actor, *point, limb.range);
  if (limb.follows == baked::Follows::ground) return offset_to_ground(actor, *point, limb.range);
  return offset_to_target(actor, *point, limb.range);
}

}  // namespace

void update_limbs(const Actor& actor) {
  auto* stored = actor.self.state.pose.limbs.data();
  for (const baked::Limb& limb : actor.tables.rows<baked::Limb>(actor.kind.limbs)) {
    const Vec3 offset = limb_offset(actor, limb);
    *stored++ = {static_cast<std::int16_t>(in_pixels(offset.x)), static_cast<std::int16_t>(in_pixels(offset.y))};
  }
}

}  // namespace spritepipe::action::detail
