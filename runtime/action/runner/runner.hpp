#pragma once

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// What an action asks of the mover in one tick.
struct ActionMotion {
  Vec3 shift;
  Fixed lift = 0;                         // An upward speed to leave with.
  baked::Index jump = baked::none;        // The action, if a jump gave that lift.
  baked::Index held_input = baked::none;  // The input, if it was held down for that jump.
  bool floats = false;                    // The art carries the height, so gravity does not apply.
};

// Runs the action's clock. It stops at every frame and phase on the way, so a long tick skips none of them.
[[nodiscard]] ActionMotion advance_action(const Actor& actor, std::int32_t delta);

}  // namespace spritepipe::action::detail
