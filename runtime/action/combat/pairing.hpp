#pragma once

// Pairs of fighters that move as one. In an execution both slide to their marks, and the victim's clip follows the
// attacker's clock. Under a combo that advances, the victim is dragged along at the distance at which it was hit.
// Each keeps its partner's id, and checks on every substep that the pair still holds, since either may have been
// interrupted or removed.

#include "action/combat/roster.hpp"

namespace spritepipe::action::detail {

// Settles the fighter's request for an execution: it starts, or gives way to the action's `otherwise`.
// Returns the victim's index, or `nobody`.
std::uint32_t attempt_execution(Roster& roster, const Actor& attacker);

// After all have moved: keeps the fighter in place and in step with its partner, or frees it.
void follow_partner(Roster& roster, const Actor& actor);

}  // namespace spritepipe::action::detail
