#pragma once

// Shake, limbs, look-at and ragdoll: offsets and turns of slots, which change the picture and never the outcome.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

using SlotPoses = std::array<SlotPose, max_slots>;

void start_shake(const Actor& actor, Vec3 push);
// Once a tick, however long it is.
void advance_shake(Fighter& fighter, std::int32_t delta);
[[nodiscard]] Point shake_offset(const ConstActor& actor);

void update_limbs(const Actor& actor);

void follow_look(const Actor& actor);
[[nodiscard]] SlotPose look_pose(const ConstActor& actor);

// Does nothing for a template without one.
void start_ragdoll(const Actor& actor, Vec3 direction);
void move_ragdoll(const Actor& actor, std::int32_t delta);
void pose_ragdoll(const ConstActor& actor, SlotPoses& poses);

}  // namespace spritepipe::action::detail
