#pragma once

#include <array>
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

/// How a picture meets what is already drawn. Later releases may add to the end.
enum class BlendMode : std::uint8_t {
  normal,
  add,       ///< Adds its light, times its alpha.
  multiply,  ///< Darkens by its colour, as far as its alpha says.
};

/// What a run of quads cannot say by itself, for renderers. The quads are those of one sprite or character, standing
/// upright at a whole position, so a renderer that ignores styles draws it plainly. docs/drawing.md gives the lookup.
///
/// A *cell* is one pixel of the art, `Quad::scale` units wide. Cell (0, 0) has its top left corner at the pivot.
struct QuadStyle {
  std::uint32_t first_quad = 0;
  std::uint32_t quad_count = 0;
  float pivot_x = 0;  ///< In the world, and whole.
  float pivot_y = 0;
  /// What the quads have at `pivot + (a, b)` is drawn at `pivot + shift + a * (m[0], m[1]) + b * (m[2], m[3])`.
  std::array<float, 4> matrix{1, 0, 0, 1};
  float shift_x = 0;
  float shift_y = 0;
  Color flash{};
  Color outline{};
  Rect crop{-(1 << 29), -(1 << 29), 1 << 30, 1 << 30};  ///< The cells that show, counted after any growth.
  Rect middle{};                                        ///< The columns and the rows of a 9-slice that stretch.
  Size growth{};                                        ///< How many cells they gain.
  float custom = 0;
  BlendMode blend = BlendMode::normal;
  bool smooth = false;
  std::uint8_t dissolve = 0;  ///< In 255ths.
  std::uint8_t reserved = 0;
};

/// Which part of the world a target shows.
struct Camera {
  float x = 0;  ///< The world position of the target's top left corner.
  float y = 0;
  float zoom = 1;  ///< Target pixels a world unit.
};

}  // namespace spritepipe
