#pragma once

// Reads and drives a fighter's art.

#include <optional>

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// How far root motion has carried the action channel's art from the pivot, in pixels on screen.
[[nodiscard]] Point root_drift(const ConstActor& actor, const Character& character);

// The channel, base or action, that some slots follow.
[[nodiscard]] std::uint32_t channel_showing(const Character& character, SlotMask slots);

// A point as it is drawn, in pixels from the fighter's position.
[[nodiscard]] std::optional<Point> drawn_point(const ConstActor& actor, baked::Index slice, SlotMask slots);

// A slice as a box in the fighter's own frame. It is read from the art that faces right, whatever the facing.
[[nodiscard]] std::optional<Box> own_box(const ConstActor& actor, baked::Index slice, baked::Index slot,
                                         std::uint32_t channel, Fixed half_depth);

// The template's pose points, also from the art that faces right. Missing ones are at the pivot.
using PosePoints = std::array<Point, baked::max_points>;
[[nodiscard]] PosePoints pose_points(const ConstActor& actor, Character character, std::uint32_t channel);

// Advances one channel, and with `emits_events` reports the events of its frames.
void advance_channel(const Actor& actor, std::uint32_t channel, std::int32_t delta, bool emits_events = true);

}  // namespace spritepipe::action::detail
