#pragma once

// What one hit does to one fighter.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

struct Impact {
  std::uint32_t attacker = nobody;    // An id.
  baked::Index action = baked::none;  // The attacker's, for a hit by hand.
  Vec3 from;
  Vec3 direction;  // One pixel long.
  Vec3 point;
};

[[nodiscard]] bool can_be_hit(const Subject& victim);

// Returns false if a guard stopped it.
bool take_hit(const Actor& victim, const baked::Hit& hit, const Impact& impact);

// Of overlapping stops, the longest counts.
void stop_clock(Fighter& fighter, const baked::Hit& hit);

// Runs the timers that hit-stop does not touch, and returns how much of `delta` the fighter lives through.
[[nodiscard]] std::int32_t pass_combat_time(const Actor& actor, std::int32_t delta);

// Plays the death, or starts the ragdoll.
void collapse(const Actor& actor, Vec3 direction);

// Follows a change of health that the game made: it dies, or comes back to life.
void follow_health(const Actor& actor);

}  // namespace spritepipe::action::detail
