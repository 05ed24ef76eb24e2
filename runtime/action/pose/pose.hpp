#pragma once

// What changes the picture and nothing else.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

using SlotPoses = std::array<SlotPose, max_slots>;

void start_shake(const Actor& actor, Vec3 push);
// Once a tick, however long it is.
void pass_shake(Fighter& fighter, std::int32_t delta);
[[nodiscard]] Point shake_offset(const Subject& subject);

void place_limbs(const Actor& actor);

void follow_look(const Actor& actor);
[[nodiscard]] SlotPose look_pose(const Subject& subject);

// Does nothing for a template without one.
void start_ragdoll(const Actor& actor, Vec3 direction);
void move_ragdoll(const Actor& actor, std::int32_t delta);
void pose_ragdoll(const Subject& subject, SlotPoses& poses);

}  // namespace spritepipe::action::detail
