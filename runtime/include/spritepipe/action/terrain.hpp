#pragma once

#include <cstdint>
#include <optional>

#include "spritepipe/action/space.hpp"

namespace spritepipe::action {

enum class Axis : std::uint8_t { x, y, h };

struct Ladder {
  Vec3 foot;  ///< Where a climber stands at the bottom. It climbs straight up from here.
  Vec3 top;   ///< Where it stands once it has climbed off.
};

/// Something to hang from. A fighter can climb up where there is room to stand just beyond it. A row of holds, no
/// further apart than the template's `grab_range`, is a ledge to move along.
struct Hold {
  Vec3 point;
  Facing facing = Facing::right;  ///< Of whoever hangs there.
};

/// The game's world, as far as movement needs it. For replays, equal questions must get equal answers.
class Terrain {
 public:
  virtual ~Terrain() = default;

  /// How much of a signed distance `box` can move before it touches something solid. What it already overlaps does
  /// not stop it. One-way platforms stop a move downwards, unless it is `climbing`.
  [[nodiscard]] virtual Fixed sweep(const Box& box, Axis axis, Fixed distance, bool climbing) const noexcept = 0;

  /// A ladder whose line, or whose top, lies in `area`.
  [[nodiscard]] virtual std::optional<Ladder> ladder(const Box& /*area*/) const noexcept { return {}; }

  /// Of the holds in `area`, the one nearest to `hand`.
  [[nodiscard]] virtual std::optional<Hold> hold(const Box& /*area*/, Vec3 /*hand*/) const noexcept { return {}; }
};

/// A box that moves through terrain. It needs no pack, so it also serves crates and dropped items. Plain data.
struct Body {
  Vec3 position{};  ///< The middle of its underside.
  Vec3 velocity{};  ///< After collision.
  Vec3 size = pixels(8, 8, 8);
  Fixed step_height = 0;  ///< It walks up and down steps as high as this.
  std::uint32_t grounded = 0;

  friend bool operator==(const Body&, const Body&) = default;
};

[[nodiscard]] constexpr Box bounds(const Body& body) noexcept {
  const Vec3 low = body.position - Vec3{body.size.x / 2, body.size.y / 2, 0};
  return {low, low + body.size};
}

struct Moved {
  bool blocked = false;  ///< By a wall.
  bool landed = false;
};

/// Moves by the velocity, by gravity (a speed gained each second) and by `extra`, sliding along walls. Motion that is
/// blocked is dropped, and so is the velocity that caused it. `delta` counts up to one second.
Moved move(const Terrain& terrain, Body& body, Microseconds delta, Fixed gravity, Vec3 extra = {}) noexcept;

}  // namespace spritepipe::action
