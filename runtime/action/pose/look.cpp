// Look-at: the head follows a target, by the nearest of some drawn aim frames or else by rotating. Both lag by the
// template's hysteresis, so that a target on a boundary does not make the head flicker.

#include "action/data/art.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action::detail {
namespace {

// Clockwise from straight ahead, as it would be if the fighter faced right.
std::int32_t angle_to_target(const Actor& actor) {
  const Vec3 way = bounded(actor.intent.target) - actor.self.body.position;
  const int mirror = faces_left(actor.facing()) ? -1 : 1;
  if (actor.view == View::top_down) return mirror * wrapped(angle_of(way.x, way.y) - angle_of(actor.facing()));
  const Point head = drawn_point(actor, actor.kind.look.point, actor.kind.slots).value_or(Point{});
  // A locked target is where a foe stands, and its eyes are about as high above that as this fighter's are.
  if (actor.intent.focus == Focus::lock && actor.extension().eye_to_eye != 0) return angle_of(mirror * way.x, -way.h);
  return angle_of(mirror * (way.x - std::int64_t{head.x} * pixel), -way.h - std::int64_t{head.y} * pixel);
}

void pick_aim_frame(const Actor& actor, std::int32_t angle) {
  const baked::Look& look = actor.kind.look;
  const auto count = static_cast<std::int32_t>(std::min(look.frames.count, 0x7FFFU));  // `look_frame` has 16 bits.
  const auto error_of = [&](std::int32_t frame) {
    return std::abs(wrapped(look.first + scaled(look.last - look.first, frame, std::max(count - 1, 1)) - angle));
  };
  std::int32_t best = 0;
  for (std::int32_t frame = 1; frame < count; ++frame) best = error_of(frame) < error_of(best) ? frame : best;
  std::int16_t& shown = actor.self.state.pose.look_frame;
  // A degree past a boundary brings one frame a degree nearer and the other a degree further.
  if (shown < 0 || error_of(shown) - error_of(best) > 2 * look.hysteresis) shown = static_cast<std::int16_t>(best);
  play(actor.pack(), actor.self.character, id_of<AnimationId>(look.animation),
       {Loop::once, 0, false, look_channel, actor.kind.slots, false});
  seek(actor.pack(), actor.self.character, Microseconds{actor.tables.rows<baked::Number>(look.frames)[shown].value},
       look_channel);
}

void rotate_head(const Actor& actor, std::int32_t angle) {
  const baked::Look& look = actor.kind.look;
  std::int32_t& shown = actor.self.state.pose.look_angle;
  const std::int32_t wanted = std::max(look.first, std::min(angle, look.last));
  const auto error_of = [&](std::int32_t candidate) { return std::abs(wrapped(candidate - angle)); };
  const bool at_limit = wanted != angle && std::abs(wanted - shown) <= look.hysteresis;
  if (at_limit || error_of(shown) - error_of(wanted) > look.hysteresis) shown = wanted;
}

}  // namespace

void follow_look(const Actor& actor) {
  if (actor.kind.slots == 0) return;
  PoseState& pose = actor.self.state.pose;
  const bool head_is_free = channel_showing(actor.self.character, actor.kind.slots) == base_channel &&
                            actor.stance() == Stance::ground && !actor.self.state.combat.dead;
  if (actor.intent.focus != Focus::none && head_is_free) {
    const std::int32_t angle = angle_to_target(actor);
    if (actor.kind.look.frames.count > 0) {
      pick_aim_frame(actor, angle);
    } else {
      rotate_head(actor, angle);
    }
  } else if (pose.look_frame >= 0 || pose.look_angle != 0) {
    pose.look_frame = -1;
    pose.look_angle = 0;
    stop(actor.self.character, look_channel);
  }
}

SlotPose look_pose(const ConstActor& actor) {
  const PoseState& pose = actor.fighter.state.pose;
  if (pose.look_frame < 0 && pose.look_angle == 0) return {};
  const Character& character = actor.fighter.character;
  const std::optional<Point> head = drawn_point(actor, actor.kind.look.point, actor.kind.slots);
  if (!head) return {};
  const auto aimed = slice(actor.pack(), character, id_of<SliceId>(actor.kind.look.point), look_channel);
  if (aimed) return {.offset = {head->x - aimed->point.x, head->y - aimed->point.y}};
  return {.joint = *head,
          .angle = static_cast<std::uint16_t>(faces_left(character.facing) ? -pose.look_angle : pose.look_angle)};
}

}  // namespace spritepipe::action::detail
