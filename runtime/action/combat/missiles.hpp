#pragma once

#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// Replaces the oldest missile when all are in flight.
void shoot(const Actor& shooter, const Hitbox& hitbox);

// Each missile hits the first foe in its way, or ends at a wall or with its time.
void fly_missiles(Roster& roster, const Actor& shooter, std::int32_t delta);

}  // namespace spritepipe::action::detail
