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
[[nodiscard]] std::optional<Box> own_box(const ConstActor& actor, baked::Index slice, std::uint32_t channel,
                                         Fixed half_depth);

struct DrawnHit {
  Box box;
  bool in_world_axes = false;  // Otherwise it is in the fighter's own frame.
};
// The hit slice of the running move. Art that was drawn for the present facing gives its own; otherwise it is
// `own_box`.
[[nodiscard]] std::optional<DrawnHit> drawn_hit(const ConstActor& actor, const baked::Hit& hit, View view);

// The bounds of all that is drawn in some slots, in pixels from the pivot. Empty if there is nothing.
[[nodiscard]] Rect drawn_bounds(const ConstActor& actor, SlotMask slots);

// Plays one of the template's clips once on the action channel. A replacement is stretched to the same length.
void play_action_clip(const ConstActor& actor, Character& character, baked::Index clip, SlotMask slots);
// Shows that clip at a time on its action's clock.
void seek_action_clip(const Pack& pack, Character& character, std::int32_t time);

// The template's pose points, also from the art that faces right. Missing ones are at the pivot.
using PosePoints = std::array<Point, baked::max_points>;
[[nodiscard]] PosePoints pose_points(const ConstActor& actor, Character character, std::uint32_t channel);

// Advances one channel, and with `emits_events` reports the events of its frames.
void run_channel(const Actor& actor, std::uint32_t channel, std::int32_t delta, bool emits_events = true);

}  // namespace spritepipe::action::detail
