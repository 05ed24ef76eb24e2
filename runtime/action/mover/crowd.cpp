#include "action/mover/crowd.hpp"

#include <bit>

namespace spritepipe::action::detail {
namespace {

// Each of two bodies gives up their whole overlap in this time, so between them they halve it on every 20 ms tick.
constexpr std::int32_t parting_time = 80'000;
// However many overlap one body, it is not flung out faster than this.
constexpr Fixed fastest_parting = 150 * pixel;

bool is_solid(const ConstActor& actor) {
  const Condition condition = actor.condition();
  const bool stands = condition == Condition::free || condition == Condition::stunned;
  return stands && !actor.climbs() && actor.fighter.state.combat.pairing == Pairing::none &&
         !actor.in_phases(actor.action_extension().passes);
}

// Negative where there is a gap between them.
Fixed overlap_along(Axis axis, const Box& a, const Box& b) {
  return std::min(along(a.high, axis) - along(b.low, axis), along(b.high, axis) - along(a.low, axis));
}

}  // namespace

void Crowd::begin(std::size_t fighters) {
  members_.clear();
  positions_.clear();
  members_.reserve(std::bit_ceil(fighters));
  positions_.reserve(std::bit_ceil(fighters));
  spatial_hash_.reserve(fighters);
  largest_ = {};
}

void Crowd::note(const ConstActor& actor) {
  Body body = actor.fighter.body;
  body.position = bounded(body.position);
  Member member{bounds(body), bounded(body.velocity), actor.fighter.id, actor.fighter.team};
  if (is_solid(actor)) {
    member.bodies = actor.extension().bodies;
    member.allies = actor.extension().allies;
    largest_ = {std::max(largest_.x, body.size.x), std::max(largest_.y, body.size.y),
                std::max(largest_.h, body.size.h)};
  }
  members_.push_back(member);
  positions_.push_back(body.position);
}

void Crowd::finish() { spatial_hash_.rebuild(positions_); }

void Crowd::give_way(const Actor& actor, std::int32_t delta, Vec3& shift) const {
  if (members_.empty() || std::max(members_[actor.index].bodies, members_[actor.index].allies) == baked::Contact::pass)
    return;
  if (!is_solid(actor)) return;
  const Member& self = members_[actor.index];
  Vec3& velocity = actor.self.body.velocity;
  const Vec3 step = bounded(scaled(horizontal(velocity), delta, second) + horizontal(shift));
  Vec3 allowed = step;
  Vec3 parting;
  const Box path = joined(self.box, shifted(self.box, step));
  const Box area = grown(path, {largest_.x / 2 + 1, largest_.y / 2 + 1, largest_.h});
  spatial_hash_.each_in(area, [&](std::uint32_t index) {
    const Member& other = members_[index];
    if (index == actor.index || !overlap(path, other.box)) return;
    const bool are_allies = self.team != 0 && self.team == other.team;
    const baked::Contact contact =
        are_allies ? std::min(self.allies, other.allies) : std::min(self.bodies, other.bodies);
    if (contact == baked::Contact::pass) return;
    // They meet, or are to part, on the axis that has the widest gap or the least overlap.
    const bool along_x = actor.view == View::side ||
                         overlap_along(Axis::x, self.box, other.box) <= overlap_along(Axis::y, self.box, other.box);
    const Axis axis = along_x ? Axis::x : Axis::y;
    const Fixed depth = overlap_along(axis, self.box, other.box);
    int towards = sign(along(positions_[index], axis) - along(positions_[actor.index], axis));
    if (towards == 0) towards = other.id > self.id ? 1 : -1;
    if (depth > 0)
      along(parting, axis) =
          bounded(along(parting, axis) - towards * std::int64_t{std::max(scaled(depth, delta, parting_time), 1)});
    if (contact != baked::Contact::block) return;
    // One that walks away leaves room to follow it.
    const Fixed leaves = std::max(towards * scaled(along(other.velocity, axis), delta, second), 0);
    const Fixed room = std::max(leaves - depth, 0);
    if (towards * along(allowed, axis) > room) along(allowed, axis) = towards * room;
  });
  for (const Axis axis : {Axis::x, Axis::y}) {
    const Fixed goes = along(allowed, axis);
    if (goes == along(step, axis)) continue;
    // As at a wall, the velocity is what is left after the collision, so that the gait shows it.
    Fixed& speed = along(velocity, axis);
    if (sign(speed) == sign(along(step, axis)))
      speed = sign(speed) * std::min(std::abs(speed), std::abs(scaled(goes, second, delta)));
    along(shift, axis) = goes - scaled(speed, delta, second);
  }
  if (parting != Vec3{}) shift = shift + limited(parting, scaled(fastest_parting, delta, second));
}

}  // namespace spritepipe::action::detail
