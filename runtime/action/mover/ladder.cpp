#include "action/mover/climbing.hpp"
#include "action/mover/stance.hpp"

namespace spritepipe::action::detail {
namespace {

// From here up, the hands have no more ladder.
Fixed highest_rung(const Fighter& fighter) {
  return std::max(fighter.state.mover.grip.h, fighter.state.mover.top.h - fighter.body.size.h / 2);
}

// The clip for the foot of a ladder is `mount` and that for its top is `dismount`; going down plays them backwards.
void begin_ladder_change(const Actor& actor, Stance stance, Vec3 to, bool downwards) {
  const bool at_top = (stance == Stance::mounting) == downwards;
  const baked::Set& set = actor.set();
  const baked::Index clip = set.clips[at_top ? baked::dismount : baked::mount];
  take_stance(actor.self, stance);
  begin_tween(actor.self, to, actor.kind.movement.mount_time);
  show_stretched(actor, clip == baked::none ? set.clips[baked::climb] : clip, actor.kind.movement.mount_time,
                 downwards);
}

// The height picks the frame, and not the time, so that the hands stay on their rungs at any speed.
void show_climb(const Actor& actor) {
  const Fixed cycle = std::max(actor.kind.movement.climb_cycle, 1);
  const Fixed height = std::max(actor.self.body.position.h - actor.self.state.mover.grip.h, 0);
  show_loop(actor, actor.set().clips[baked::climb], 0);
  Playhead& playhead = actor.self.character.channels[base_channel].playhead;
  seek(actor.pack(), playhead,
       Microseconds{bounded(length(actor.pack(), playhead).count())} * (height % cycle) / cycle);
}

void climb_ladder(const Actor& actor, std::int32_t delta) {
  Body& body = actor.self.body;
  const MoverState& mover = actor.self.state.mover;
  const int way = -stick_direction(actor.intent.move.y);
  const Fixed wanted = body.position.h + way * scaled(actor.kind.movement.climb_speed, delta, second);
  const Vec3 rung{body.position.x, body.position.y, std::clamp(wanted, mover.grip.h, highest_rung(actor.self))};
  const bool free = slide_to(actor.terrain, body, rung, true);
  show_climb(actor);
  if (way > 0 && wanted >= highest_rung(actor.self) && can_reach(actor.terrain, body, mover.top)) {
    begin_ladder_change(actor, Stance::dismounting, mover.top, false);
  } else if (way < 0 && (wanted <= mover.grip.h || !free)) {
    begin_ladder_change(actor, Stance::dismounting, body.position, true);
  }
}

}  // namespace

bool try_ladder(const Actor& actor) {
  const int way = -stick_direction(actor.intent.move.y);
  if (way == 0 || actor.set().clips[baked::climb] == baked::none) return false;
  const Body& body = actor.self.body;
  const std::optional<Ladder> ladder = actor.terrain.ladder(grown(bounds(body), {pixel, pixel, 0}));
  if (!ladder) return false;
  const bool on_top = body.position.h >= ladder->top.h;
  const bool goes_up = way > 0 && !on_top;
  const bool goes_down = way < 0 && on_top && body.grounded != 0;
  if (!goes_up && !goes_down) return false;
  MoverState& mover = actor.self.state.mover;
  mover.grip = bounded(ladder->foot);
  mover.top = bounded(ladder->top);
  const Vec3 start{mover.grip.x, mover.grip.y, std::clamp(body.position.h, mover.grip.h, highest_rung(actor.self))};
  if (!can_reach(actor.terrain, body, start)) return false;
  if (actor.view == View::top_down) actor.turn_to(horizontal(mover.top - mover.grip));
  begin_ladder_change(actor, Stance::mounting, start, on_top);
  return true;
}

void move_on_ladder(const Actor& actor, std::int32_t delta) {
  if (actor.stance() == Stance::ladder) return climb_ladder(actor, delta);
  const TweenResult result = advance_tween(actor, delta, true);
  if (result == TweenResult::blocked) let_go(actor.self);
  if (result != TweenResult::arrived) return;
  const bool mounted = actor.stance() == Stance::mounting;
  take_stance(actor.self, mounted ? Stance::ladder : Stance::ground);
  if (mounted) show_climb(actor);
}

}  // namespace spritepipe::action::detail
