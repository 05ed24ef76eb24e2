#pragma once

#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// Takes the place of the oldest when all are in flight.
void shoot(const Actor& archer, const Strike& strike);

// Each missile hits the first foe in its way, or ends at a wall or with its time.
void fly_missiles(Roster& roster, const Actor& archer, std::int32_t delta);

}  // namespace spritepipe::action::detail
