#pragma once

// From an intent to the actions that it asks for: states, timed sequences, bindings and locomotion sets.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

struct Requests {
  std::array<Request, 4> items{};  // Oldest first.
  std::size_t count = 0;
};

// `Intent::pressed` counts only in the first substep, so that a long tick does not press again.
[[nodiscard]] Requests read_intent(const Actor& actor, std::int32_t delta, bool first_substep);

// Leaves states whose parent is off, and picks the locomotion set.
void settle_states(const ConstActor& actor, InputState& input);

// Puts on the parts of the present set, in place of the last one's.
void dress_for_set(const ConstActor& actor, Fighter& fighter);

// What the present set plays in place of an action.
[[nodiscard]] baked::Index in_current_set(const ConstActor& actor, baked::Index action);

// The set's speed, times the factors of the states and of the fighter's stats.
[[nodiscard]] Fixed top_speed(const ConstActor& actor);

[[nodiscard]] constexpr bool has_bit(std::uint64_t bits, baked::Index index) {
  return index >= 0 && (bits >> index & 1) != 0;
}

}  // namespace spritepipe::action::detail
