#pragma once

#include <cstdint>

#include "spritepipe/types.hpp"

namespace spritepipe::action {

/// A length in 256ths of a pixel, or a speed in those a second. Positions stay within two million pixels of the origin.
using Fixed = std::int32_t;
inline constexpr Fixed pixel = 256;

/// x runs right, y is ground depth (towards the viewer) and h is height. A side view keeps y at 0.
struct Vec3 {
  Fixed x = 0;
  Fixed y = 0;
  Fixed h = 0;

  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) noexcept { return {a.x + b.x, a.y + b.y, a.h + b.h}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) noexcept { return {a.x - b.x, a.y - b.y, a.h - b.h}; }
  friend constexpr bool operator==(Vec3, Vec3) = default;
};

[[nodiscard]] constexpr Vec3 pixels(std::int32_t x, std::int32_t y, std::int32_t h) noexcept {
  return {x * pixel, y * pixel, h * pixel};
}

/// (x, y - h), to the nearest pixel.
[[nodiscard]] constexpr Point on_screen(Vec3 place) noexcept {
  return {(place.x + pixel / 2) >> 8, (place.y - place.h + pixel / 2) >> 8};
}

/// From `low` up to, not including, `high`.
struct Box {
  Vec3 low;
  Vec3 high;

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

enum class View : std::uint8_t { side, top_down };

}  // namespace spritepipe::action
