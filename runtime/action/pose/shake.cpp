#include "action/pose/pose.hpp"

namespace spritepipe::action::detail {

void start_shake(const Actor& actor, Vec3 push) {
  PoseState& pose = actor.self.state.pose;
  const Vec3 amplitude = scaled(push, actor.kind.defence.shake_weight, unit);
  pose.shake_x = amplitude.x;
  pose.shake_y = amplitude.y - amplitude.h;
  pose.shake_left = std::max(actor.kind.defence.shake_time, 0);
}

void advance_shake(Fighter& fighter, std::int32_t delta) {
  PoseState& pose = fighter.state.pose;
  if (pose.shake_left == 0) return;
  count_down(pose.shake_left, delta);
  pose.shake_x = -pose.shake_x;
  pose.shake_y = -pose.shake_y;
}

Point shake_offset(const ConstActor& actor) {
  const PoseState& pose = actor.fighter.state.pose;
  if (pose.shake_left == 0) return {};
  const std::int64_t whole = std::int64_t{actor.kind.defence.shake_time} * pixel;
  return {scaled(pose.shake_x, pose.shake_left, whole), scaled(pose.shake_y, pose.shake_left, whole)};
}

}  // namespace spritepipe::action::detail
