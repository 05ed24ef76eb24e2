#pragma once

// Shake, limbs, look-at and ragdoll: offsets and turns of slots, which change the picture and never the outcome.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

using SlotPoses = std::array<SlotPose, max_slots>;

void start_shake(const Actor& actor, Vec3 push);
// Once a tick, however long it is.
void advance_shake(Fighter& fighter, std::int32_t delta);
[[nodiscard]] Point shake_offset(const ConstActor& actor);

void update_limbs(const Actor& actor, std::int32_t delta);
void pose_limbs(const ConstActor& actor, SlotPoses& poses);
void offset_slots(SlotPoses& poses, SlotMask slots, Point offset);

void follow_look(const Actor& actor);
[[nodiscard]] SlotPose look_pose(const ConstActor& actor);

// Does nothing for a template without one.
void start_ragdoll(const Actor& actor, Vec3 direction);
void move_ragdoll(const Actor& actor, std::int32_t delta);
void pose_ragdoll(const ConstActor& actor, SlotPoses& poses);

// For a ragdoll that is `rigid`. The first is called once each piece has its joint. The second says whether it moves.
void start_rigid_ragdoll(const Actor& actor);
bool move_rigid_ragdoll(const Actor& actor, std::int32_t delta);

}  // namespace spritepipe::action::detail
