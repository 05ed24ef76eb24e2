#pragma once

// Intent goes to kinematics, and what is left after collision goes to the base channel.

#include "action/data/actor.hpp"
#include "action/runner/runner.hpp"

namespace spritepipe::action::detail {

// Before the runner: ends a landing, turns a free fighter, and lets a ledge take a jump for itself.
void prepare_to_move(const Actor& actor);

// `authority` scales the stick, in units.
void move_fighter(const Actor& actor, std::int32_t delta, const Drive& drive, std::int32_t authority);

// Slides the fighter by `way` over some time, in place of any slide under way.
void shove(Fighter& fighter, Vec3 way, std::int32_t time);

}  // namespace spritepipe::action::detail
