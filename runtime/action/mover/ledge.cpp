#include "action/mover/climbing.hpp"
#include "action/mover/stance.hpp"
#include "action/runner/buffer.hpp"

namespace spritepipe::action::detail {
namespace {

Vec3 hanging_hand(const ConstActor& actor, Facing facing) {
  return to_world(Vec3{actor.kind.movement.hand_forward, 0, actor.kind.movement.hand_up}, facing);
}

// Where the body hangs from a hold, if it can get there.
std::optional<Vec3> hanging_position(const Actor& actor, const std::optional<Hold>& hold) {
  if (!hold) return {};
  const Vec3 position = bounded(hold->point) - hanging_hand(actor, hold->facing);
  return can_reach(actor.terrain, actor.self.body, position) ? std::optional(position) : std::nullopt;
}

void grip_hold(const Actor& actor, const Hold& hold, Stance stance) {
  take_stance(actor.self, stance);
  face(actor.pack(), actor.self.character, hold.facing);
  actor.self.state.mover.grip = bounded(hold.point);
}

// The next hold along a ledge, to the left for a `way` of -1 and to the right for 1, that is nearest to `hand`.
std::optional<Hold> hold_beside(const Actor& actor, int way, Vec3 hand) {
  constexpr Fixed unevenness = 2 * pixel;
  if (way == 0 || actor.extension().shimmy_speed <= 0) return {};
  const Vec3 grip = actor.self.state.mover.grip;
  const Vec3 slack{0, unevenness, unevenness};
  const Box area = joined(around(grip + Vec3{way, 0, 0}, slack),
                          around(grip + Vec3{way * actor.kind.movement.grab_range, 0, 0}, slack));
  return actor.terrain.hold(area, hand);
}

// Returns whether it moved.
bool shimmy(const Actor& actor, std::int32_t delta) {
  const int way = stick_direction(actor.intent.move.x);
  const Vec3 grip = actor.self.state.mover.grip;
  const Fixed stride = scaled(actor.extension().shimmy_speed, delta, second);
  const std::optional<Hold> next = hold_beside(actor, way, grip + Vec3{way * actor.kind.movement.grab_range, 0, 0});
  if (!next) return false;
  // From the side it faces the way that it goes, and from above the wall.
  const Facing facing = actor.view == View::side ? (way < 0 ? Facing::left : Facing::right) : next->facing;
  const Hold hold{grip + limited(bounded(next->point) - grip, stride), facing};
  const std::optional<Vec3> position = hanging_position(actor, hold);
  if (!position) return false;
  actor.self.body.position = *position;
  grip_hold(actor, hold, Stance::ledge);
  const baked::Index set = actor.kind.sets.first + actor.self.state.input.set;
  const baked::Index clip = actor.tables.extension<baked::SetExtension>(set).shimmy;
  show_loop(actor, clip == baked::none ? actor.set().clips[baked::hang] : clip);
  return true;
}

void hang_on(const Actor& actor, std::int32_t delta) {
  const int way = -stick_direction(actor.intent.move.y);
  if (way < 0) return let_go(actor.self);
  const bool moved = way == 0 && shimmy(actor, delta);
  if (moved) return;
  show_loop(actor, actor.set().clips[baked::hang]);
  const Body& body = actor.self.body;
  const Vec3 above = actor.self.state.mover.grip + to_world(Vec3{body.size.x / 2, 0, 0}, actor.facing());
  if (way == 0 || !can_stand_at(actor.terrain, body, above)) return;
  take_stance(actor.self, Stance::climbing_up);
  begin_tween(actor.self, above, actor.kind.movement.climb_up_time);
  show_stretched(actor, actor.set().clips[baked::climb_up], actor.kind.movement.climb_up_time);
}

}  // namespace

bool try_ledge(const Actor& actor, Fixed fallen) {
  if (actor.set().clips[baked::hang] == baked::none || stick_direction(actor.intent.move.y) > 0) return false;
  const Fixed range = actor.kind.movement.grab_range;
  const Vec3 hand = actor.self.body.position + hanging_hand(actor, actor.facing());
  // A fast fall must not pass a hold between two ticks.
  const Box area = joined(around(hand, {range, range, 0}), around(hand + Vec3{0, 0, fallen + range}, {}));
  const std::optional<Hold> hold = actor.terrain.hold(area, hand);
  const std::optional<Vec3> position = hanging_position(actor, hold);
  if (!hold || !position) return false;
  begin_tween(actor.self, *position, 0);
  actor.self.body.position = *position;
  grip_hold(actor, *hold, Stance::ledge);
  show_loop(actor, actor.set().clips[baked::hang]);
  return true;
}

void try_leap(const Actor& actor) {
  if (find_request(actor, baked::Type::jump) == nullptr) return;
  const Vec3 grip = actor.self.state.mover.grip;
  const Fixed range = actor.kind.movement.leap_range;
  const int across = stick_direction(actor.intent.move.x);
  const int down = stick_direction(actor.intent.move.y);
  Box area = around(grip, {range, range, range});
  if (across > 0) area.low.x = grip.x + pixel;
  if (across < 0) area.high.x = grip.x - pixel;
  if (down > 0) area.high.h = grip.h - pixel;
  if (down < 0 || (down == 0 && across == 0)) area.low.h = grip.h + pixel;
  // Along a ledge the nearest hold is within arm's reach, so there it leaps as far as it can.
  const bool along_ledge = down == 0 && hold_beside(actor, across, grip);
  const std::optional<Hold> hold = actor.terrain.hold(area, along_ledge ? grip + Vec3{across * range, 0, 0} : grip);
  const std::optional<Vec3> position = hanging_position(actor, hold);
  if (!hold || !position || length(hold->point - grip) > range) return;
  clear_requests(actor.self);
  grip_hold(actor, *hold, Stance::leaping);
  begin_tween(actor.self, *position, actor.kind.movement.leap_time);
  const baked::Set& set = actor.set();
  show_stretched(actor, set.clips[set.clips[baked::leap] == baked::none ? baked::hang : baked::leap],
                 actor.kind.movement.leap_time);
  actor.emit_event(EventType::jumped);
}

void move_on_ledge(const Actor& actor, std::int32_t delta) {
  if (actor.stance() == Stance::ledge) return hang_on(actor, delta);
  const bool leaps = actor.stance() == Stance::leaping;
  const TweenResult result = advance_tween(actor, delta, !leaps);
  if (result == TweenResult::blocked) let_go(actor.self);
  if (result != TweenResult::arrived) return;
  take_stance(actor.self, leaps ? Stance::ledge : Stance::ground);
  show_loop(actor, leaps ? actor.set().clips[baked::hang] : baked::none);
}

}  // namespace spritepipe::action::detail
