#pragma once

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// The hurt slice of the present frame, or the body's own box where there is none.
[[nodiscard]] Box hurt_box_of(const ConstActor& actor);

// How much larger the victim counts for this attacker: its own margin and the attacker's.
[[nodiscard]] Vec3 hit_margin(const baked::Defence& attacker, const baked::Defence& victim);

// Both take and give boxes that are relative to the attacker's position.
[[nodiscard]] Box hitbox_bounds(const baked::Hit& hit, const Hitbox& hitbox);
[[nodiscard]] bool hitbox_touches(const baked::Hit& hit, const Hitbox& hitbox, const Box& target);

}  // namespace spritepipe::action::detail
