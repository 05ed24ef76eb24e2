#pragma once

// Moves a fighter by its stance: freely on the ground or in the air, on a ladder, or on a ledge. The stick gives a
// wanted velocity, the action and any push add their own movement, and the terrain stops what it must. The base
// channel's clip is then chosen from the velocity that is left, so a fighter that walks into a wall stands still.

#include "action/data/actor.hpp"
#include "action/mover/crowd.hpp"
#include "action/runner/runner.hpp"

namespace spritepipe::action::detail {

// Before the runner: ends a landing, turns a free fighter, and lets a ledge or a platform take a jump for itself.
void prepare_to_move(const Actor& actor);

// `control` scales the stick, from 0 to `unit`.
void move_fighter(const Actor& actor, const Crowd& crowd, std::int32_t delta, const ActionMotion& motion,
                  std::int32_t control);

// Slides the fighter by `way` over some time, in place of any slide under way.
void start_push(Fighter& fighter, Vec3 way, std::int32_t time);

}  // namespace spritepipe::action::detail
