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

std::int32_t step_rate(const ConstActor& actor, Fixed nominal) {
  if (nominal <= 0 || actor.extension().steps_follow_speed == 0) return normal_speed;
  // Outside these limits legs would seem frozen, or be a blur.
  const Fixed speed = length(horizontal(actor.fighter.body.velocity));
  return std::clamp(scaled(speed, normal_speed, nominal), normal_speed / 4, 4 * normal_speed);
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
  const auto is_shown = [&](baked::Index clip) { return actor.animation(clip) == shown; };
  if (strafes && holds && way == Vec3{} && std::any_of(clips.begin(), clips.end(), is_shown)) return;
  std::size_t direction = 0;  // Forward, right, back or left, from 0.
  if (strafes && mover.gait > 0) {
    const auto present = static_cast<int>(std::find_if(clips.begin(), clips.end(), is_shown) - clips.begin());
    const Facing strafe = facing_along(to_local(way, actor.facing()), 4, rotated(Facing::right, 2 * present));
    direction = way == Vec3{} ? 0 : static_cast<std::size_t>(strafe) / 2;
  }
  // With no clip for backing away, the forward one plays backwards.
  const bool reversed = direction == 2 && clips[direction] == baked::none;
  const baked::Index clip = clips[direction] == baked::none ? clips[0] : clips[direction];
  const std::int32_t rate = step_rate(actor, gaits[mover.gait].speed);
  show_loop(actor, clip, reversed ? -rate : rate);
}

}  // namespace spritepipe::action::detail
