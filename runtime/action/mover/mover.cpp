#include "action/mover/mover.hpp"

#include "action/data/figure.hpp"
#include "action/input/inputs.hpp"
#include "action/mover/climbing.hpp"
#include "action/mover/gait.hpp"
#include "action/mover/stance.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action::detail {
namespace {

const baked::Action* leap_of(const Subject& subject) {
  const baked::Index leap = subject.fighter.state.mover.leap;
  return leap == baked::none ? nullptr : &subject.tables.at<baked::Action>(leap);
}

bool is_carried(const Subject& subject) {
  const baked::Action* leap = leap_of(subject);
  return leap != nullptr && leap->carries != 0 && !subject.fighter.state.mover.bumped;
}

// A jump's clip is only a look: the fighter is as free as in any fall.
bool has_free_hands(const Subject& subject) {
  return subject.condition() == Condition::free && (subject.action() == nullptr || subject.runs(baked::Type::jump));
}

bool turns_freely(const Subject& subject) {
  const bool upright = subject.stance() == Stance::ground || subject.stance() == Stance::air;
  return upright && has_free_hands(subject) && !is_carried(subject);
}

baked::Factor mobility_of(const Subject& subject) {
  if (subject.stance() == Stance::landing || subject.fighter.state.combat.dead) return 0;
  if (subject.fighter.state.combat.bond != Bond::none) return 0;
  return subject.action() == nullptr ? unit : subject.action()->mobility;
}

Vec3 wanted_velocity(const Actor& actor, std::int32_t authority) {
  constexpr Fixed full = Stick::full * pixel;
  if (actor.intent.move == Stick{}) return {};
  const Fixed speed = scaled(top_speed(actor), scaled(mobility_of(actor), authority, unit), unit);
  return scaled(limited(actor.stick(), full), speed, full);
}

Vec3 take_shove(MoverState& mover, std::int32_t delta) {
  if (mover.shove_left == 0) return {};
  const Vec3 share = scaled(mover.shove, std::min(delta, mover.shove_left), mover.shove_left);
  mover.shove = mover.shove - share;
  count_down(mover.shove_left, delta);
  return share;
}

void take_off(const Actor& actor, const Drive& drive) {
  const bool held_on = actor.stance() == Stance::ladder || actor.stance() == Stance::ledge;
  held_on ? let_go(actor.self) : take_stance(actor.self, Stance::air);
  actor.self.body.velocity.h = drive.lift;
  actor.self.state.mover.leap = drive.jump;
  if (drive.jump != baked::none) actor.tell(EventType::jumped);
}

void bump_into_wall(const Actor& actor) {
  MoverState& mover = actor.self.state.mover;
  const baked::Action* leap = leap_of(actor);
  if (leap == nullptr || mover.bumped) return;
  mover.bumped = true;
  if (leap->moves.count > 1 && has_free_hands(actor)) begin_action(actor, mover.leap, 1);
}

void touch_down(const Actor& actor) {
  MoverState& mover = actor.self.state.mover;
  const baked::Movement& movement = actor.kind.movement;
  const baked::Index follow_up = leap_of(actor) != nullptr && !mover.bumped ? leap_of(actor)->landing : baked::none;
  const bool hard = mover.falling >= movement.long_fall;
  actor.tell(EventType::landed, mover.falling / 1000);
  take_stance(actor.self, Stance::ground);
  mover.gait = nearest_gait(actor);
  if (actor.condition() != Condition::free) return;
  if (hard || actor.runs(baked::Type::jump)) end_action(actor, true);
  if (follow_up != baked::none && actor.action() == nullptr) return begin_action(actor, follow_up);
  const std::int32_t stun = hard ? movement.hard_land_stun : movement.land_stun;
  if (stun == 0 || actor.covered()) return;
  take_stance(actor.self, Stance::landing);
  mover.wait = stun;
  const auto& clips = actor.set().clips;
  show_over(actor, clips[hard && clips[baked::hard_land] != baked::none ? baked::hard_land : baked::land], stun);
}

bool try_to_climb(const Actor& actor, Fixed fallen) {
  if (actor.stance() == Stance::landing || actor.self.state.mover.wait > 0 || actor.self.body.velocity.h > 0) {
    return false;
  }
  if (!has_free_hands(actor) || !(try_ladder(actor) || (actor.stance() == Stance::air && try_ledge(actor, fallen)))) {
    return false;
  }
  end_action(actor, true);
  return true;
}

void move_unheld(const Actor& actor, std::int32_t delta, const Drive& drive, Vec3 wanted) {
  Body& body = actor.self.body;
  MoverState& mover = actor.self.state.mover;
  const baked::Movement& movement = actor.kind.movement;
  const bool flew = actor.stance() == Stance::air;
  if (!flew || (!is_carried(actor) && mobility_of(actor) > 0)) {
    body.velocity = approached(body.velocity, wanted, flew ? movement.air_acceleration : movement.acceleration, delta);
  }
  const Fixed height = body.position.h;
  if (drive.floats) body.velocity.h = 0;
  const Moved moved = move(actor.terrain, body, Microseconds{delta}, drive.floats ? 0 : movement.gravity,
                           drive.shift + take_shove(mover, delta));
  count_down(mover.wait, delta);
  if (!flew && body.grounded == 0) take_stance(actor.self, Stance::air);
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
  show_gait(actor, delta, actor.intent.focus == Focus::lock || !has_free_hands(actor));
}

}  // namespace

void prepare_to_move(const Actor& actor) {
  // Here, and not as the stun runs out, or a fighter that runs on would show one tick of idle.
  if (actor.stance() == Stance::landing && actor.self.state.mover.wait == 0) take_stance(actor.self, Stance::ground);
  if (turns_freely(actor)) actor.turn_to(actor.aim());
  if (actor.stance() == Stance::ledge) try_leap(actor);
}

void move_fighter(const Actor& actor, std::int32_t delta, const Drive& drive, std::int32_t authority) {
  const MoverState& mover = actor.self.state.mover;
  if (drive.lift > 0) take_off(actor, drive);
  const Vec3 wanted = wanted_velocity(actor, authority);
  const Stance stance = actor.stance();
  if (stance >= Stance::ledge) {
    if (actor.action() == nullptr) move_on_ledge(actor, delta);
  } else if (stance >= Stance::mounting) {
    if (actor.action() == nullptr) move_on_ladder(actor, delta);
  } else if (actor.self.state.combat.bond >= Bond::executing && mover.glide.time < mover.glide.length) {
    glide(actor, delta, false);
  } else {
    move_unheld(actor, delta, drive, wanted);
  }
  // A ragdoll keeps the pose that it died in.
  if (actor.self.state.pose.ragdoll_count > 0) return;
  show_movement(actor, delta, wanted);
  advance_channel(actor, base_channel, delta, !actor.covered());
}

void shove(Fighter& fighter, Vec3 way, std::int32_t time) {
  fighter.state.mover.shove = way;
  fighter.state.mover.shove_left = std::max(time, 1);
}

}  // namespace spritepipe::action::detail
