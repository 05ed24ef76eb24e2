#include "action/combat/shapes.hpp"

#include "action/data/art.hpp"

namespace spritepipe::action::detail {
namespace {

// Whether the line from the origin to `end` crosses the box, seen from above. It does if their bounds overlap and the
// box's four corners are not all on one side of it.
bool edge_crosses(Vec3 end, const Box& box) {
  if (std::max(end.x, 0) < box.low.x || std::min(end.x, 0) > box.high.x) return false;
  if (std::max(end.y, 0) < box.low.y || std::min(end.y, 0) > box.high.y) return false;
  const auto side = [&](std::int64_t x, std::int64_t y) { return sign(end.x * y - end.y * x); };
  return std::abs(side(box.low.x, box.low.y) + side(box.high.x, box.low.y) + side(box.low.x, box.high.y) +
                  side(box.high.x, box.high.y)) < 4;
}

// A box meets a sector either with its nearest point, or across one of the two edges.
bool sector_touches(const baked::Hit& hit, Facing heading, const Box& target) {
  const Vec3 nearest = horizontal(nearest_in(target, {}));
  if (length(nearest) > hit.reach) return false;
  if (std::abs(wrapped(angle_of(nearest.x, nearest.y) - angle_of(heading))) <= hit.half_angle) return true;
  return edge_crosses(to_world(hit.edge, heading), target) ||
         edge_crosses(to_world(Vec3{hit.edge.x, -hit.edge.y, 0}, heading), target);
}

}  // namespace

Box hurt_box_of(const ConstActor& actor) {
  const Body& body = actor.fighter.body;
  const std::optional<Box> own = own_box(actor, actor.kind.defence.hurt_slice,
                                         actor.base_channel_hidden() ? action_channel : base_channel, body.size.y / 2);
  return own ? shifted(to_world(*own, actor.facing()), body.position) : bounds(body);
}

Vec3 hit_margin(const baked::Defence& attacker, const baked::Defence& victim) {
  const std::size_t which = attacker.player != 0 && victim.player != 0 ? 1 : 0;
  return attacker.margins[which].reach + victim.margins[which].hurt;
}

Box hitbox_bounds(const baked::Hit& hit, const Hitbox& hitbox) {
  const Box box = to_world(hitbox.box, hitbox.frame);
  if (hit.shape != baked::Shape::sector) return box;
  // A turned box outgrows the circle at its corners.
  return {{std::max(box.low.x, -hit.reach), std::max(box.low.y, -hit.reach), box.low.h},
          {std::min(box.high.x, hit.reach), std::min(box.high.y, hit.reach), box.high.h}};
}

bool hitbox_touches(const baked::Hit& hit, const Hitbox& hitbox, const Box& target) {
  if (!overlap(hitbox_bounds(hit, hitbox), target)) return false;
  if (hit.shape == baked::Shape::sector) return sector_touches(hit, hitbox.heading, target);
  // Two boxes meet if they overlap along the axes of both.
  return overlap(hitbox.box, to_world(target, inverse(hitbox.frame)));
}

}  // namespace spritepipe::action::detail
