#pragma once

// AI as data. It only writes an intent, as a pad would, so it can do nothing that a player could not.
//
// On every tick it steers to keep its distance from its target. At intervals it decides: it looks for a target if it
// has none, and draws one of the choices whose range, cooldown and other conditions hold, by their weights. The random
// number is a hash of the seed, its id and the count of its decisions, so it needs no generator outside the fighter.
// It reads the others' positions and health and writes only its own mind, so the order of thinking decides nothing.

#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// For a fighter whose template has an AI.
[[nodiscard]] Intent think(Roster& roster, const Actor& actor, std::int32_t delta, std::uint32_t seed);

}  // namespace spritepipe::action::detail
