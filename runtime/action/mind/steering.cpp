#include "action/mind/steering.hpp"

#include "action/input/inputs.hpp"

namespace spritepipe::action::detail {
namespace {

// An obstacle or an edge counts from this far off, which is a tick or two of running.
constexpr Fixed look_ahead = 3 * pixel;
// How far to each side it looks for a way around a wall, and in what steps.
constexpr Fixed detour_step = 8 * pixel;
constexpr int detour_steps = 16;

struct Leap {
  Fixed height = 0;
  Fixed length = 0;
};

// What a running jump clears: v^2 / 2g upwards, in a flight of 2v / g.
Leap leap_of(const Actor& actor, baked::Index jump) {
  if (jump == baked::none) return {};
  const baked::Range moves = actor.tables.at<baked::Action>(jump).moves;
  if (moves.count == 0) return {};
  const Fixed lift = actor.tables.at<baked::Move>(moves.first).lift;
  const Fixed gravity = std::max(actor.kind.movement.gravity, pixel);
  return {scaled(lift, lift, 2 * std::int64_t{gravity}), scaled(top_speed(actor), 2 * std::int64_t{lift}, gravity)};
}

// Whether the body, raised by up to `rise`, can go on along an axis.
bool can_go(const Actor& actor, Body body, Axis axis, Fixed distance, Fixed rise) {
  body.position.h += actor.terrain.sweep(bounds(body), Axis::h, rise, true);
  return actor.terrain.sweep(bounds(body), axis, distance, false) == distance;
}

// Whether there is ground under the body, `way` further on, no more than `drop` below.
bool has_ground_at(const Actor& actor, Vec3 way, Fixed drop) {
  Body body = actor.self.body;
  slide_to(actor.terrain, body, body.position + way);
  return actor.terrain.sweep(bounds(body), Axis::h, -drop - 1, false) >= -drop;
}

// The side with the nearest opening, or 0. Of two that are as near, it takes the `preferred` one.
std::int8_t side_to_pass(const Actor& actor, Axis blocked, Fixed ahead, int preferred) {
  const Axis sideways = blocked == Axis::x ? Axis::y : Axis::x;
  for (int step = 1; step <= detour_steps; ++step) {
    for (const int side : {preferred, -preferred}) {
      Body body = actor.self.body;
      const Fixed distance = side * step * detour_step;
      if (actor.terrain.sweep(bounds(body), sideways, distance, false) != distance) continue;
      along(body.position, sideways) += distance;
      if (can_go(actor, body, blocked, ahead, body.step_height)) return static_cast<std::int8_t>(side);
    }
  }
  return 0;
}

Stick stick_along(Vec3 way) { return towards({}, way); }

// On a ladder or a hold.
Steering climb_towards(const Actor& actor, Vec3 way) {
  const bool hangs = actor.stance() >= Stance::ledge;
  const bool goes_up = way.h > (hangs ? -pixel : 0);
  return {.move = {0, static_cast<std::int8_t>(goes_up ? -Stick::full : Stick::full)}};
}

// A ladder that is within reach and leads towards the goal's height.
bool wants_ladder(const Actor& actor, Vec3 way) {
  const Body& body = actor.self.body;
  if (std::abs(way.h) <= body.size.h || actor.set().clips[baked::climb] == baked::none) return false;
  const std::optional<Ladder> ladder = actor.terrain.ladder(grown(bounds(body), {pixel, pixel, 0}));
  return ladder && (way.h > 0) == (body.position.h < ladder->top.h);
}

bool has_hold_above(const Actor& actor, Leap leap) {
  if (actor.set().clips[baked::hang] == baked::none) return false;
  const Body& body = actor.self.body;
  const Vec3 hand = body.position + Vec3{0, 0, actor.kind.movement.hand_up};
  const Box reach = joined(around(hand, {body.size.x, body.size.y, 0}), around(hand + Vec3{0, 0, leap.height}, {}));
  return actor.terrain.hold(reach, hand).has_value();
}

// Jumps a gap that lies just ahead, or stops there.
Steering mind_the_edge(const Actor& actor, Vec3 way, Leap leap) {
  const Body& body = actor.self.body;
  const Vec3 ground_way = actor.over_ground(way);
  const Steering onwards{stick_along(ground_way)};
  const Vec3 edge = resized(ground_way, 2 * look_ahead);
  if (length(ground_way) <= 2 * look_ahead || has_ground_at(actor, edge, body.step_height)) return onwards;
  const Fixed safe_drop = std::max(-way.h, 0) + body.step_height;
  if (has_ground_at(actor, edge, safe_drop)) return onwards;
  for (Fixed across = leap.length; across > 2 * look_ahead; across -= std::max(body.size.x, leap.length / 8)) {
    if (has_ground_at(actor, resized(ground_way, across), safe_drop)) return {onwards.move, true};
  }
  // A hollow that it can jump out of again.
  return has_ground_at(actor, edge, leap.height) ? onwards : Steering{};
}

}  // namespace

Steering steer_towards(const Actor& actor, Vec3 goal, baked::Index jump, Detour& detour) {
  const Body& body = actor.self.body;
  const Vec3 way = bounded(bounded(goal) - body.position);
  if (actor.climbs() || wants_ladder(actor, way)) return climb_towards(actor, way);
  const Vec3 ground_way = actor.over_ground(way);
  if (actor.stance() == Stance::air) return {stick_along(ground_way)};

  const bool along_x = detour.side != 0 ? detour.blocked_along_x : std::abs(ground_way.x) >= std::abs(ground_way.y);
  const Axis axis = along_x ? Axis::x : Axis::y;
  const Axis sideways = along_x ? Axis::y : Axis::x;
  const Fixed ahead = std::clamp(along(ground_way, axis), -look_ahead, look_ahead);
  const Leap leap = leap_of(actor, jump);
  if (can_go(actor, body, axis, ahead, 0) || can_go(actor, body, axis, ahead, body.step_height)) {
    // It rounds the corner before it turns back towards the goal.
    const bool ends_detour = detour.side != 0;
    detour = {};
    Vec3 onwards;
    along(onwards, axis) = ahead;
    if (ends_detour) return {stick_along(onwards)};
    const bool is_below_goal = way.h > body.step_height && way.h <= leap.height && length(ground_way) < leap.length / 2;
    return is_below_goal ? Steering{stick_along(ground_way), true} : mind_the_edge(actor, way, leap);
  }
  const bool can_get_up =
      leap.height > 0 && (can_go(actor, body, axis, ahead, leap.height - pixel) || has_hold_above(actor, leap));
  if (can_get_up) return {stick_along(ground_way), true};
  if (actor.view == View::side) return {stick_along(ground_way)};

  const bool is_cornered = detour.side != 0 && !can_go(actor, body, sideways, detour.side * pixel, body.step_height);
  if (detour.side == 0 || is_cornered) {
    detour = {along_x, side_to_pass(actor, axis, ahead, along(ground_way, sideways) < 0 ? -1 : 1)};
  }
  Vec3 around_it;
  along(around_it, axis) = ahead;
  along(around_it, sideways) = 2 * detour.side * look_ahead;
  return {stick_along(around_it)};
}

}  // namespace spritepipe::action::detail
