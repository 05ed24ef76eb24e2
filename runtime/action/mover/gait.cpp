#include "action/mover/gait.hpp"

#include "action/mover/stance.hpp"

namespace spritepipe::action::detail {

std::uint8_t nearest_gait(const ConstActor& actor) {
  const auto& gaits = actor.set().gaits;
  const Fixed speed = length(horizontal(actor.fighter.body.velocity));
  std::uint8_t best = 0;
  for (std::uint8_t gait = 1; speed > 0 && gait < gaits.size(); ++gait) {
    const Fixed nominal = gaits[gait].speed;
    if (nominal == 0) continue;
    if (best == 0 && speed < scaled(nominal, actor.kind.movement.idle_below, unit)) break;
    if (best == 0 || std::abs(nominal - speed) < std::abs(gaits[best].speed - speed)) best = gait;
  }
  return best;
}

void show_gait(const Actor& actor, std::int32_t delta, bool strafes) {
  MoverState& mover = actor.self.state.mover;
  const auto& gaits = actor.set().gaits;
  const std::uint8_t nearest = nearest_gait(actor);
  // Waiting before a drop is what carries a run through a reversal.
  const bool holds = nearest < mover.gait && gaits[mover.gait].speed > 0 && !actor.base_channel_hidden() &&
                     mover.below_gait < actor.kind.movement.gait_hold;
  mover.below_gait = holds ? mover.below_gait + delta : 0;
  if (!holds) mover.gait = nearest;

  const Vec3 way = horizontal(actor.self.body.velocity);
  const auto& clips = gaits[mover.gait].animations;
  const AnimationId shown = actor.self.character.channels[base_channel].animation;
  const auto is_shown = [&](baked::Index clip) { return id_of<AnimationId>(clip) == shown; };
  if (strafes && holds && way == Vec3{} && std::any_of(clips.begin(), clips.end(), is_shown)) return;
  std::size_t direction = 0;  // Forward, right, back or left, from 0.
  if (strafes && mover.gait > 0) {
    direction = static_cast<std::size_t>(facing_along(to_local(way, actor.facing()), 4, Facing::right)) / 2;
  }
  // With no clip for backing away, the forward one plays backwards.
  const bool reversed = direction == 2 && clips[direction] == baked::none;
  const baked::Index clip = clips[direction] == baked::none ? clips[0] : clips[direction];
  show_loop(actor, clip, reversed ? -normal_speed : normal_speed);
}

}  // namespace spritepipe::action::detail
