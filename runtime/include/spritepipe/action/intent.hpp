#pragma once

#include <cstdint>

#include "spritepipe/action/space.hpp"

namespace spritepipe::action {

/// A bit for each input that the pack's templates name. `Templates::input` gives the bit of a name.
using Inputs = std::uint64_t;

/// x runs right and y down the screen; a length of `full` or more asks for top speed. Up and down also climb.
struct Stick {
  static constexpr std::int8_t full = 127;

  std::int8_t x = 0;
  std::int8_t y = 0;

  friend constexpr bool operator==(Stick, Stick) = default;
};

/// From a pad's axes or from keys (`right - left`, `down - up`), each in -1..1.
[[nodiscard]] Stick stick(float x, float y, float dead_zone = 0.2F) noexcept;
/// For AI: at top speed from one position towards another, over the ground.
[[nodiscard]] Stick towards(Vec3 from, Vec3 to) noexcept;

/// What a fighter does about its intent's target.
enum class Focus : std::uint16_t {
  none,
  look,   ///< The head follows it.
  lock,   ///< So do the body and the wind-up of attacks; moving strafes.
  reach,  ///< The head follows it, and a hand goes to it.
};

/// What a fighter wants on one tick, whether a pad, a keyboard, AI or the network says so. Plain data with no padding.
struct Intent {
  Inputs held = 0;     ///< Down now. An input that was not held on the tick before counts as pressed.
  Inputs pressed = 0;  ///< For a press that is not held: a tap between two ticks, or an AI's decision.
  Vec3 target{};
  Stick move{};
  Focus focus = Focus::none;

  friend bool operator==(const Intent&, const Intent&) = default;
};

}  // namespace spritepipe::action
