#pragma once

// Picks the base channel's clip from the velocity that is left after collision.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// The gait that suits the present speed: 0 idle, 1 walk, 2 run, 3 sprint.
[[nodiscard]] std::uint8_t nearest_gait(const ConstActor& actor);

// How fast to play a loop that was drawn for the speed `nominal`, so that its feet do not slide. It is the normal
// speed unless the template asks for this.
[[nodiscard]] std::int32_t step_rate(const ConstActor& actor, Fixed nominal);

// A fighter that `strafes` may move one way and face another.
void show_gait(const Actor& actor, std::int32_t delta, bool strafes);

// Motion matching, in place of gaits. `wanted` is the velocity that the fighter is heading for.
void show_best_match(const Actor& actor, std::int32_t delta, Vec3 wanted);

}  // namespace spritepipe::action::detail
