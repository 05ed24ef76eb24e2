#pragma once

#include <cstdint>

#include "spritepipe/types.hpp"

namespace spritepipe {

/// One rectangle of indexed pixels, laid out for use as instance data.
///
/// Its pixel (i, j) has an index of `1 << depth_log2()` bits, which starts at bit `i << depth_log2()` of the bytes from
/// (u, v + j) on `page`, low bits first. Its colour is `lut[palette + index]` times `tint`, and transparent where
/// `index > last_index`.
struct Quad {
  static constexpr std::uint8_t depth_mask = 0x07;
  static constexpr std::uint8_t flip_x = 0x08;  ///< Column i shows stored column `width - 1 - i`.

  float x = 0;  ///< The corner of pixel (0, 0) in the world. Whole numbers, unless the quad is rotated.
  float y = 0;
  std::uint16_t u = 0;  ///< In bytes.
  std::uint16_t v = 0;
  std::uint16_t page = 0;
  std::uint8_t width = 0;  ///< In pixels.
  std::uint8_t height = 0;
  std::uint32_t palette = 0;
  Color tint = white;
  std::uint16_t last_index = 0;
  std::uint8_t flags = 0;
  std::uint8_t scale = 1;   ///< World units a pixel.
  std::uint16_t angle = 0;  ///< Clockwise about (x, y), in 65536ths of a turn.

  /// The quads of a faded character form a group: this many directly before this one, and this many after it.
  /// A group is flattened first, with each `tint.rgb`, and then faded by `tint.a` as one picture, so that the body
  /// does not show through its armour. A renderer that ignores these fades each part by itself.
  std::uint8_t group_below = 0;
  std::uint8_t group_above = 0;

  [[nodiscard]] constexpr std::uint32_t depth_log2() const noexcept { return flags & depth_mask; }
};

/// Which part of the world a target shows.
struct Camera {
  float x = 0;  ///< The world position of the target's top left corner.
  float y = 0;
  float zoom = 1;  ///< Target pixels a world unit.
};

}  // namespace spritepipe
