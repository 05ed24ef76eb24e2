#pragma once

#include "action/data/actor.hpp"
#include "action/mover/crowd.hpp"

namespace spritepipe::action::detail {

// One tick of a fighter that a scene holds, in place of its runner and mover.
void play_cutscene(const Actor& actor, const Crowd& crowd, std::int32_t delta);

// Hands control back by degrees. Returns how much of it the intent has, from 0 to `unit`.
[[nodiscard]] std::int32_t return_control(Fighter& fighter, std::int32_t delta);

}  // namespace spritepipe::action::detail
