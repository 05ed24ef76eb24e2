#pragma once

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// Each `try_` takes the stance if the intent and the terrain allow it. Each `move_` is one tick in its stances.

bool try_ladder(const Actor& actor);
void move_on_ladder(const Actor& actor, std::int32_t delta);

bool try_ledge(const Actor& actor, Fixed fallen);
// Spends a buffered jump on the next hold in the stick's direction, if there is one.
void try_leap(const Actor& actor);
void move_on_ledge(const Actor& actor, std::int32_t delta);

}  // namespace spritepipe::action::detail
