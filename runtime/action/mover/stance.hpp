#pragma once

// What the parts of the mover share.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// Changes the stance, and forgets the last one's flight.
void take_stance(Fighter& fighter, Stance stance);

// Lets go of whatever holds the fighter, and grabs nothing for a moment.
void let_go(Fighter& fighter);

// Plays a loop on the base channel, unless it plays already. An absent clip gives the idle one.
void show_loop(const Actor& actor, baked::Index animation, std::int32_t speed = normal_speed);

// Plays a clip once on the base channel, stretched to last `length`.
void show_stretched(const Actor& actor, baked::Index animation, std::int32_t length, bool backwards = false);

void begin_tween(Fighter& fighter, Vec3 to, std::int32_t length);

enum class TweenResult { under_way, arrived, blocked };

// Moves along the tween, as far as the terrain allows. With `around_corner` it goes up before over, and over before
// down.
TweenResult advance_tween(const Actor& actor, std::int32_t delta, bool around_corner);

// Whether the body could slide to a position, and stand there.
[[nodiscard]] bool can_reach(const Terrain& terrain, Body body, Vec3 position);
[[nodiscard]] bool can_stand_at(const Terrain& terrain, Body body, Vec3 position);

// The velocity after some time of heading for `wanted`. An acceleration of 0 gets there at once.
[[nodiscard]] Vec3 approached(Vec3 velocity, Vec3 wanted, Fixed acceleration, std::int32_t delta);

}  // namespace spritepipe::action::detail
