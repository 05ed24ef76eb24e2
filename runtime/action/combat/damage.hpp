#pragma once

// What one hit does to one fighter, in this order:
// 1. A guard lessens the damage, or an action's opening raises it. The events, the cues and the hit-stop follow.
// 2. With no health left it dies, and a guard that has a counter starts that.
// 3. Otherwise it staggers, unless the hit causes no flinch, or it guards, climbs, is armoured or is immune after a
// long stun. The last hit of a
//    chain launches it; another knocks it down or makes it flinch, and knocks it back.
// 4. Where no new clip shows the hit, a shake does.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

struct Impact {
  std::uint32_t attacker = nobody;    // An id.
  baked::Index action = baked::none;  // The attacker's, for a hit by hand.
  Vec3 from;
  Vec3 direction;  // One pixel long.
  Vec3 point;
  baked::Time stun = 0;
  std::string_view attack{};
};

// What the game is shown of one of an action's hits.
[[nodiscard]] Strike strike_of(const ConstActor& attacker, baked::Index action, baked::Index hit,
                               std::uint32_t victim_id);

[[nodiscard]] bool can_be_hit(const ConstActor& victim);

// `strike` has the last word on the damage and the flinch. Returns false if a guard stopped it.
bool take_hit(const Actor& victim, const baked::Hit& hit, const Impact& impact, const Strike& strike);

// Of overlapping hit-stops, the longest counts, and of equally long ones the slowest.
void start_hit_stop(Fighter& fighter, const baked::Hit& hit);

// Runs the timers that hit-stop does not touch, and returns how much of `delta` passes for the fighter's action and
// movement.
[[nodiscard]] std::int32_t advance_combat_timers(const Actor& actor, std::int32_t delta);

// Plays the death, or starts the ragdoll.
void collapse(const Actor& actor, Vec3 direction);

// Follows a change of health that the game made: it dies, or comes back to life.
void follow_health(const Actor& actor);

}  // namespace spritepipe::action::detail
