#pragma once

#include <vector>

#include "bake/project/animations.hpp"
#include "bake/project/rig.hpp"

namespace spritepipe::bake {

/// Throws Failure for a rule that names an unknown slot or animation, or a frame that its clips lack.
void check_order_rule(const model::OrderRule& rule, const Rig& rig, const BodyArt& art);

/// The drawing order on each frame of an animation: the body's slots, moved by its z-indices and then by its rules.
[[nodiscard]] std::vector<record::SlotOrder> slot_orders(const Rig& rig, const BodyArt& art, const Animation& animation,
                                                         Facing facing, const IndexedSprites& sprites);

}  // namespace spritepipe::bake
