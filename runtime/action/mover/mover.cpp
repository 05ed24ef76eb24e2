#include "action/mover/mover.hpp"

#include "action/data/art.hpp"
#include "action/input/inputs.hpp"
#include "action/mover/climbing.hpp"
#include "action/mover/gait.hpp"
#include "action/mover/stance.hpp"
#include "action/runner/buffer.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action::detail {
namespace {

const baked::Action* jump_of(const ConstActor& actor) {
  const baked::Index jump = actor.fighter.state.mover.jump;
  return jump == baked::none ? nullptr : &actor.tables.at<baked::Action>(jump);
}

bool is_carried(const ConstActor& actor) {
  const baked::Action* jump = jump_of(actor);
  return jump != nullptr && jump->carries != 0 && !actor.fighter.state.mover.bumped;
}

// A jump's clip changes only the picture: the fighter is as free as in any fall.
bool has_control(const ConstActor& actor) {
  return actor.is_free() && (actor.action() == nullptr || actor.runs(baked::Type::jump));
}

bool turns_freely(const ConstActor& actor) {
  const bool upright = actor.stance() == Stance::ground || actor.stance() == Stance::air;
  return upright && has_control(actor) && !is_carried(actor);
}

// It goes on facing the way that it slides, until it has stopped.
bool skids(const Actor& actor) {
  if (actor.extension().skids == 0 || actor.stance() != Stance::ground || actor.intent.focus == Focus::lock)
    return false;
  const Vec3 velocity = actor.self.body.velocity;
  const Vec3 stick = actor.stick();
  return std::int64_t{velocity.x} * stick.x + std::int64_t{velocity.y} * stick.y < 0;
}

// Down and a jump, on a platform that a climber could pass.
void try_to_drop(const Actor& actor) {
  const bool wants_to = actor.extension().drops_through != 0 && actor.view == View::side &&
                        stick_direction(actor.intent.move.y) > 0 && find_request(actor, baked::Type::jump) != nullptr;
  if (!wants_to || !window_is_open(actor)) return;
  Body lowered = actor.self.body;
  if (!slide_to(actor.terrain, lowered, lowered.position - Vec3{0, 0, pixel}, true)) return;
  clear_requests(actor.self);
  end_action(actor, true);
  take_stance(actor.self, Stance::air);
  actor.self.body.position = lowered.position;
}

// Letting go of the button on the way up takes some of the speed away.
void cut_jump(const Actor& actor) {
  MoverState& mover = actor.self.state.mover;
  if (mover.jump_input == baked::none || has_bit(actor.self.state.input.held, mover.jump_input)) return;
  mover.jump_input = baked::none;
  Fixed& rise = actor.self.body.velocity.h;
  if (rise > 0) rise = scaled(rise, actor.tables.extension<baked::ActionExtension>(mover.jump).cut, unit);
}

baked::Factor mobility_of(const ConstActor& actor) {
  if (actor.stance() == Stance::landing || actor.fighter.state.combat.dead) return 0;
  if (actor.fighter.state.combat.pairing != Pairing::none) return 0;
  return actor.action() == nullptr ? unit : actor.action()->mobility;
}

Vec3 wanted_velocity(const Actor& actor, std::int32_t control) {
  constexpr Fixed full = Stick::full * pixel;
  if (actor.intent.move == Stick{}) return {};
  const Fixed speed = scaled(top_speed(actor), scaled(mobility_of(actor), control, unit), unit);
  return scaled(limited(actor.stick(), full), speed, full);
}

// The share of the push that falls into this substep.
Vec3 take_push(MoverState& mover, std::int32_t delta) {
  if (mover.push_time_left == 0) return {};
  const Vec3 share = scaled(mover.push, std::min(delta, mover.push_time_left), mover.push_time_left);
  mover.push = mover.push - share;
  count_down(mover.push_time_left, delta);
  return share;
}

void take_off(const Actor& actor, const ActionMotion& motion) {
  const bool held_on = actor.stance() == Stance::ladder || actor.stance() == Stance::ledge;
  if (held_on) {
    let_go(actor.self);
  } else {
    take_stance(actor.self, Stance::air);
  }
  actor.self.body.velocity.h = motion.lift;
  actor.self.state.mover.jump = motion.jump;
  actor.self.state.mover.jump_input = static_cast<std::int8_t>(motion.held_input);
  if (motion.jump != baked::none) actor.emit_event(EventType::jumped);
}

void bump_into_wall(const Actor& actor) {
  MoverState& mover = actor.self.state.mover;
  const baked::Action* jump = jump_of(actor);
  if (jump == nullptr || mover.bumped) return;
  mover.bumped = true;
  if (jump->moves.count > 1 && has_control(actor)) begin_action(actor, mover.jump, 1);
}

void touch_down(const Actor& actor) {
  MoverState& mover = actor.self.state.mover;
  const baked::Movement& movement = actor.kind.movement;
  const baked::Index follow_up = jump_of(actor) != nullptr && !mover.bumped ? jump_of(actor)->landing : baked::none;
  const bool hard = mover.falling >= movement.long_fall;
  actor.emit_event(EventType::landed, mover.falling / 1000);
  take_stance(actor.self, Stance::ground);
  mover.gait = nearest_gait(actor);
  if (!actor.is_free()) return;
  if (hard || actor.runs(baked::Type::jump)) end_action(actor, true);
  if (follow_up != baked::none && actor.action() == nullptr) return begin_action(actor, follow_up);
  const std::int32_t stun = hard ? movement.hard_land_stun : movement.land_stun;
  const bool runs_on = !hard && actor.extension().runs_on_landing != 0 && actor.stick() != Vec3{};
  if (stun == 0 || runs_on || actor.base_channel_hidden()) return;
  take_stance(actor.self, Stance::landing);
  mover.wait = stun;
  const auto& clips = actor.set().clips;
  show_stretched(actor, clips[hard && clips[baked::hard_land] != baked::none ? baked::hard_land : baked::land], stun);
}

void try_to_climb(const Actor& actor, Fixed fallen) {
  const bool must_wait = actor.stance() == Stance::landing || actor.self.state.mover.wait > 0;
  if (must_wait || actor.self.body.velocity.h > 0 || !has_control(actor)) return;
  bool grabbed = try_ladder(actor);
  if (!grabbed && actor.stance() == Stance::air) grabbed = try_ledge(actor, fallen);
  if (grabbed) end_action(actor, true);
}

void move_freely(const Actor& actor, const Crowd& crowd, std::int32_t delta, const ActionMotion& motion, Vec3 wanted) {
  Body& body = actor.self.body;
  MoverState& mover = actor.self.state.mover;
  const baked::Movement& movement = actor.kind.movement;
  const bool flew = actor.stance() == Stance::air;
  if (!flew || (!is_carried(actor) && mobility_of(actor) > 0)) {
    body.velocity = approached(body.velocity, wanted, flew ? movement.air_acceleration : movement.acceleration, delta);
  }
  const Fixed height = body.position.h;
  if (motion.floats) body.velocity.h = 0;
  cut_jump(actor);
  Vec3 shift = motion.shift + take_push(mover, delta);
  crowd.give_way(actor, delta, shift);
  const Moved moved = move(actor.terrain, body, Microseconds{delta}, motion.floats ? 0 : movement.gravity, shift);
  count_down(mover.wait, delta);
  count_down(mover.coyote_left, delta);
  if (!flew && body.grounded == 0) {
    take_stance(actor.self, Stance::air);
    mover.coyote_left = std::max(actor.extension().coyote_time, 0);
  }
  if (actor.stance() == Stance::air) {
    if (body.position.h < height) mover.falling = bounded(std::int64_t{mover.falling} + delta);
    if (moved.blocked) bump_into_wall(actor);
    if (body.grounded != 0) touch_down(actor);
  }
  try_to_climb(actor, std::max(height - body.position.h, 0));
}

void show_movement(const Actor& actor, std::int32_t delta, Vec3 wanted) {
  if (actor.stance() == Stance::air) show_loop(actor, actor.set().clips[baked::fall]);
  if (actor.stance() != Stance::ground) return;
  if (actor.kind.matching.poses.count > 0) return show_best_match(actor, delta, wanted);
  show_gait(actor, delta, actor.intent.focus == Focus::lock || !has_control(actor));
}

}  // namespace

void prepare_to_move(const Actor& actor) {
  // Here, and not as the stun runs out, or a fighter that runs on would show one tick of idle.
  if (actor.stance() == Stance::landing && actor.self.state.mover.wait == 0) take_stance(actor.self, Stance::ground);
  if (turns_freely(actor) && !skids(actor)) actor.turn_to(actor.aim());
  if (actor.stance() == Stance::ground) try_to_drop(actor);
  if (actor.stance() == Stance::ledge) try_leap(actor);
}

void move_fighter(const Actor& actor, const Crowd& crowd, std::int32_t delta, const ActionMotion& motion,
                  std::int32_t control) {
  const MoverState& mover = actor.self.state.mover;
  if (motion.lift > 0) take_off(actor, motion);
  const Vec3 wanted = wanted_velocity(actor, control);
  const Stance stance = actor.stance();
  if (stance >= Stance::ledge) {
    if (actor.action() == nullptr) move_on_ledge(actor, delta);
  } else if (stance >= Stance::mounting) {
    if (actor.action() == nullptr) move_on_ladder(actor, delta);
  } else if (actor.self.state.combat.pairing >= Pairing::executing && mover.tween.time < mover.tween.length) {
    advance_tween(actor, delta, false);
  } else {
    move_freely(actor, crowd, delta, motion, wanted);
  }
  // A ragdoll keeps the pose that it died in.
  if (actor.self.state.pose.ragdoll_count > 0) return;
  show_movement(actor, delta, wanted);
  run_channel(actor, base_channel, delta, !actor.base_channel_hidden());
}

void start_push(Fighter& fighter, Vec3 way, std::int32_t time) {
  fighter.state.mover.push = way;
  fighter.state.mover.push_time_left = std::max(time, 1);
}

}  // namespace spritepipe::action::detail
