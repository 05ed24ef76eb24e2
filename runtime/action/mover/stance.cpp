#include "action/mover/stance.hpp"

namespace spritepipe::action::detail {

void take_stance(Fighter& fighter, Stance stance) {
  MoverState& mover = fighter.state.mover;
  mover.stance = static_cast<std::uint8_t>(stance);
  mover.falling = mover.wait = mover.until_match = mover.coyote_left = 0;
  mover.jump = baked::none;
  mover.jump_input = baked::none;
  mover.bumped = false;
  // Or the gait of before would be held for a moment afterwards.
  if (stance >= Stance::landing) mover.gait = 0;
  fighter.body.grounded = stance == Stance::ground || stance == Stance::landing ? 1 : 0;
}

void let_go(Fighter& fighter) {
  // Long enough to fall clear of what was held, which would otherwise be grabbed again at once.
  constexpr std::int32_t grab_again_after = second / 4;
  take_stance(fighter, Stance::air);
  fighter.body.velocity = {};
  fighter.state.mover.wait = grab_again_after;
}

void show_loop(const Actor& actor, baked::Index animation, std::int32_t speed) {
  const AnimationId id = actor.animation(animation == baked::none ? actor.set().gaits[0].animations[0] : animation);
  Channel& base = actor.self.character.channels[base_channel];
  if (base.animation == id && base.playhead.looping) {
    base.playhead.speed = speed;
  } else {
    play(actor.pack(), actor.self.character, id, {Loop::forever, speed});
  }
}

void show_stretched(const Actor& actor, baked::Index animation, std::int32_t length, bool backwards) {
  if (animation == baked::none) return show_loop(actor, animation);
  Character& character = actor.self.character;
  play(actor.pack(), character, actor.animation(animation),
       {Loop::once, backwards ? -normal_speed : normal_speed, true});
  Playhead& playhead = character.channels[base_channel].playhead;
  const std::int64_t natural = bounded(spritepipe::length(actor.pack(), playhead).count());
  playhead.speed = scaled(playhead.speed, natural, std::max(length, 1));
}

void begin_tween(Fighter& fighter, Vec3 to, std::int32_t length) {
  fighter.state.mover.tween = {fighter.body.position, bounded(to), 0, std::max(length, 1)};
  fighter.state.mover.push = fighter.body.velocity = {};
  fighter.state.mover.push_time_left = 0;
}

TweenResult advance_tween(const Actor& actor, std::int32_t delta, bool around_corner) {
  Tween& path = actor.self.state.mover.tween;
  path.time = std::min(path.time + delta, path.length);
  Vec3 position = between(path.from, path.to, path.time, path.length);
  if (around_corner && path.from.h != path.to.h) {
    // In thirds of the time: the height takes two of them, and the way across takes one.
    const std::int64_t thirds = 3 * std::int64_t{path.time};
    const std::int64_t whole = path.length;
    const bool rises = path.to.h > path.from.h;
    const std::int64_t across_starts = rises ? 2 * whole : 0;
    const std::int64_t height_starts = rises ? 0 : whole;
    const std::int64_t across_done = std::clamp<std::int64_t>(thirds - across_starts, 0, whole);
    const std::int64_t height_done = std::clamp<std::int64_t>(thirds - height_starts, 0, 2 * whole);
    position = between(path.from, path.to, across_done, whole);
    position.h = between(path.from, path.to, height_done, 2 * whole).h;
  }
  const bool there = slide_to(actor.terrain, actor.self.body, position, true);
  if (path.time < path.length) return TweenResult::under_way;
  return there ? TweenResult::arrived : TweenResult::blocked;
}

bool can_reach(const Terrain& terrain, Body body, Vec3 position) { return slide_to(terrain, body, position, true); }

bool can_stand_at(const Terrain& terrain, Body body, Vec3 position) {
  const bool arrived = slide_to(terrain, body, position, true);
  return arrived && terrain.sweep(bounds(body), Axis::h, -1, false) == 0;
}

Vec3 approached(Vec3 velocity, Vec3 wanted, Fixed acceleration, std::int32_t delta) {
  Vec3 change = horizontal(wanted - velocity);
  if (acceleration > 0) change = limited(change, scaled(acceleration, delta, second));
  return velocity + change;
}

}  // namespace spritepipe::action::detail
