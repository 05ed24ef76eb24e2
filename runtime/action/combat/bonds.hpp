#pragma once

// Pairs of fighters that move as one: in an execution, and under a combo that advances.

#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// Settles the fighter's request for an execution: it starts, or gives way to the action's `otherwise`.
// Returns the victim's place, or `nobody`.
std::uint32_t attempt_execution(Roster& roster, const Actor& attacker);

// After all have moved: keeps the fighter in place and in step with its partner, or frees it.
void follow_bond(Roster& roster, const Actor& actor);

}  // namespace spritepipe::action::detail
