#pragma once

#include <cstdint>

#include "spritepipe/types.hpp"

namespace spritepipe::detail {

// a * b / 255, rounded.
constexpr std::uint8_t multiply(int a, int b) {
  const int product = a * b + 128;
  return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

constexpr Color tinted(Color color, Color tint) {
  return {multiply(color.r, tint.r), multiply(color.g, tint.g), multiply(color.b, tint.b), multiply(color.a, tint.a)};
}

// Straight alpha, truncating as Aseprite does, so that drawn layers equal its flattened picture.
constexpr Color over(Color source, Color backdrop) {
  if (source.a == 0) return backdrop;
  if (source.a == 255 || backdrop.a == 0) return source;
  const int alpha = source.a + backdrop.a - multiply(backdrop.a, source.a);
  const auto channel = [&](int above, int below) {
    return static_cast<std::uint8_t>(below + (above - below) * source.a / alpha);
  };
  return {channel(source.r, backdrop.r), channel(source.g, backdrop.g), channel(source.b, backdrop.b),
          static_cast<std::uint8_t>(alpha)};
}

}  // namespace spritepipe::detail
