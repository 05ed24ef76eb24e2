#pragma once

#include <chrono>
#include <cstdint>

namespace spritepipe {

using Microseconds = std::chrono::duration<std::int64_t, std::micro>;

/// Straight (not premultiplied) alpha, in memory order R, G, B, A.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color white{255, 255, 255, 255};

/// In pixels; x runs right and y down.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
  std::int32_t width = 0;
  std::int32_t height = 0;

  friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;

  friend constexpr bool operator==(Rect, Rect) = default;
};

enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

/// Clockwise on screen, in steps of 45 degrees.
enum class Facing : std::uint8_t { right, down_right, down, down_left, left, up_left, up, up_right };

/// The length of tick number `tick` (from 0) at `rate` ticks a second. The lengths add up to exact seconds, even
/// though 60 Hz is no whole number of microseconds.
[[nodiscard]] constexpr Microseconds tick_delta(std::uint64_t tick, std::uint32_t rate) noexcept {
  if (rate == 0) return Microseconds{0};
  const std::uint64_t within = tick % rate;
  return Microseconds{static_cast<std::int64_t>((within + 1) * 1'000'000 / rate - within * 1'000'000 / rate)};
}

}  // namespace spritepipe
