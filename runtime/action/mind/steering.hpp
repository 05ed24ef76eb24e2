#pragma once

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

struct Steering {
  Stick move;
  bool jumps = false;
};

// How to get nearer to a place, judged by the terrain just ahead; this is no path search. It jumps onto what is low
// enough or has a hold, and over gaps, takes a ladder that it passes, and from above goes around a wall. It stops at a
// drop that it can neither cross nor wants to go down. `jump` is the action that it would jump with, if any.
[[nodiscard]] Steering steer_towards(const Actor& actor, Vec3 goal, baked::Index jump, Detour& detour);

}  // namespace spritepipe::action::detail
