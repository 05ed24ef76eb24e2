#include "action/mover/stance.hpp"

namespace spritepipe::action::detail {

void take_stance(Fighter& fighter, Stance stance) {
  MoverState& mover = fighter.state.mover;
  mover.stance = static_cast<std::uint8_t>(stance);
  mover.falling = mover.wait = mover.until_match = 0;
  mover.leap = baked::none;
  mover.bumped = false;
  // Or the gait of before would be held for a moment afterwards.
  if (stance >= Stance::landing) mover.gait = 0;
  fighter.body.grounded = stance == Stance::ground || stance == Stance::landing ? 1 : 0;
}

void let_go(Fighter& fighter) {
  constexpr std::int32_t grab_again_after = second / 4;
  take_stance(fighter, Stance::air);
  fighter.body.velocity = {};
  fighter.state.mover.wait = grab_again_after;
}

void show_loop(const Actor& actor, baked::Index animation, std::int32_t speed) {
  const AnimationId id = id_of<AnimationId>(animation == baked::none ? actor.set().gaits[0].animations[0] : animation);
  const Channel& base = actor.self.character.channels[base_channel];
  if (base.animation == id && base.playhead.looping && base.playhead.speed == speed) return;
  play(actor.pack(), actor.self.character, id, {Loop::forever, speed});
}

void show_over(const Actor& actor, baked::Index animation, std::int32_t length, bool backwards) {
  if (animation == baked::none) return show_loop(actor, animation);
  Character& character = actor.self.character;
  play(actor.pack(), character, id_of<AnimationId>(animation),
       {Loop::once, backwards ? -normal_speed : normal_speed, true});
  Playhead& playhead = character.channels[base_channel].playhead;
  const std::int64_t natural = bounded(spritepipe::length(actor.pack(), playhead).count());
  playhead.speed = scaled(playhead.speed, natural, std::max(length, 1));
}

void begin_glide(Fighter& fighter, Vec3 to, std::int32_t length) {
  fighter.state.mover.glide = {fighter.body.position, bounded(to), 0, std::max(length, 1)};
  fighter.state.mover.shove = fighter.body.velocity = {};
  fighter.state.mover.shove_left = 0;
}

Glided glide(const Actor& actor, std::int32_t delta, bool around_corner) {
  Glide& path = actor.self.state.mover.glide;
  path.time = std::min(path.time + delta, path.length);
  Vec3 place = between(path.from, path.to, path.time, path.length);
  if (around_corner && path.from.h != path.to.h) {
    // In thirds of the time: the height takes two of them, and the way across takes one.
    const std::int64_t thirds = 3 * std::int64_t{path.time};
    const std::int64_t whole = path.length;
    const bool rises = path.to.h > path.from.h;
    place = between(path.from, path.to, std::clamp<std::int64_t>(thirds - (rises ? 2 * whole : 0), 0, whole), whole);
    place.h =
        between(path.from, path.to, std::clamp<std::int64_t>(thirds - (rises ? 0 : whole), 0, 2 * whole), 2 * whole).h;
  }
  const bool there = slide_to(actor.terrain, actor.self.body, place, true);
  if (path.time < path.length) return Glided::under_way;
  return there ? Glided::arrived : Glided::blocked;
}

bool can_reach(const Terrain& terrain, Body body, Vec3 place) { return slide_to(terrain, body, place, true); }

bool can_stand_at(const Terrain& terrain, Body body, Vec3 place) {
  return slide_to(terrain, body, place, true) && terrain.sweep(bounds(body), Axis::h, -1, false) == 0;
}

Vec3 approached(Vec3 velocity, Vec3 wanted, Fixed acceleration, std::int32_t delta) {
  Vec3 change = level(wanted - velocity);
  if (acceleration > 0) change = limited(change, scaled(acceleration, delta, second));
  return velocity + change;
}

}  // namespace spritepipe::action::detail
