// How a figure is drawn inside an engine's own scene.
//
// The engine draws one rectangle for each figure, and the shader in picture.glsl lays the figure's quads over each
// other within it. So the engine sees one picture, which it can fade, turn, light and batch like any sprite, and no
// body shows through its armour. The shader reads three textures: the pack's pages, the LUT, and this table.
//
// The table is an array of texels with four floats each. It starts with four texels for each picture:
//
//   bounds: x, y, width, height    matrix: a, b, c, d    x, y, first quad, end of quads    tint: r, g, b, a
//
// The quads follow, with two texels each. Quads are counted in texels, and bounds in pixels from the pivot:
//
//   bounds: x, y, width, height    u + 65536 * flags, row among all pages, palette, last index
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bindings/common/figure.hpp"

namespace spritepipe::binding {

/// Each of the three textures is an array that is cut into rows of this many texels.
inline constexpr std::size_t texels_in_a_row = 2048;

struct PicturePlace {
  std::array<float, 4> matrix{1, 0, 0, 1};
  float x = 0;
  float y = 0;
  std::array<float, 4> tint{1, 1, 1, 1};
};

class PictureTable {
 public:
  using Texel = std::array<float, 4>;

  explicit PictureTable(const Assets& assets) : list_(assets.palettes) {}

  /// Starts a frame with so many pictures, all of them empty.
  void start(std::size_t pictures);
  /// Returns its bounds, before the place applies. `picture` must be less than the number given to `start`.
  Rect show(std::size_t picture, const Figure& figure, const PicturePlace& place = {});

  /// In whole rows, whose number only grows, so that the texture is seldom made anew.
  [[nodiscard]] std::span<const Texel> texels() const { return texels_; }
  /// For its LUT, which holds for the pictures since `start`.
  [[nodiscard]] const DrawList& list() const { return list_; }

 private:
  /// Takes the next `count` texels, and returns the first.
  std::size_t take(std::size_t count);

  DrawList list_;
  std::vector<Texel> texels_;
  std::size_t texels_used_ = 0;
  std::size_t quads_used_ = 0;
};

}  // namespace spritepipe::binding
