#pragma once

// Reads and drives a fighter's art.

#include <optional>

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// How far root motion has carried the action channel's art from the pivot, in pixels on screen.
[[nodiscard]] Point root_drift(const Subject& subject, const Character& character);

// The channel, base or action, that some slots follow.
[[nodiscard]] std::uint32_t channel_showing(const Character& character, SlotMask slots);

// A point as it is drawn, in pixels from the fighter's position.
[[nodiscard]] std::optional<Point> drawn_point(const Subject& subject, baked::Index slice, SlotMask slots);

// A slice as a box in the fighter's own frame. It is read from the art that faces right, whatever the facing.
[[nodiscard]] std::optional<Box> own_box(const Subject& subject, baked::Index slice, baked::Index slot,
                                         std::uint32_t channel, Fixed half_depth);

// The template's pose points, also from the art that faces right. Missing ones are at the pivot.
using PosePoints = std::array<Point, baked::max_points>;
[[nodiscard]] PosePoints pose_points(const Subject& subject, Character character, std::uint32_t channel);

// Advances one channel, and reports the events of its frames if it is `heard`.
void advance_channel(const Actor& actor, std::uint32_t channel, std::int32_t delta, bool heard = true);

}  // namespace spritepipe::action::detail
