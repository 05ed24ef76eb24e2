#pragma once

// The geometry of a QuadStyle, for the CPU renderer, picking and bounds. gl/sprite_shader.cpp does the same in GLSL.
//
// Drawing works backwards from a world position. The inverse of the matrix gives a *local* position, from the pivot and
// in the units of the quads. The crop and a 9-slice's stretch then give the place at which all the quads are read.
// Since every layer is read at that one place, no seam can open between them.

#include <array>
#include <limits>
#include <optional>
#include <span>

#include "spritepipe/quad.hpp"

namespace spritepipe::detail {

struct Position {
  double x = 0;
  double y = 0;
};

// The default one is empty, and any point widens it.
struct Extent {
  Position least{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
  Position most{-std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

  void include(Position point);
  [[nodiscard]] std::array<Position, 4> corners() const { return {least, {most.x, least.y}, {least.x, most.y}, most}; }
  [[nodiscard]] bool empty() const { return !(least.x < most.x && least.y < most.y); }
};

// In the world, with no style.
Extent extent_of(const Quad& quad);

class StyleMap {
 public:
  // `scale` is that of the style's quads.
  StyleMap(const QuadStyle& style, std::uint8_t scale);

  [[nodiscard]] Position local_of(Position world) const;
  // Where the quads are read for a local position, in their own coordinates. Nothing outside the crop.
  [[nodiscard]] std::optional<Position> source_of(Position local) const;
  [[nodiscard]] bool is_dissolved(Position local) const;
  // The width and height of a target pixel in cells, and at most one cell.
  [[nodiscard]] Position footprint(double zoom) const;
  // In the world, round the quads and `margin` more cells.
  [[nodiscard]] Extent extent(std::span<const Quad> quads, int margin) const;

 private:
  [[nodiscard]] Point cell_of(Position local) const;

  const QuadStyle& style_;
  double scale_;
  std::array<double, 4> inverse_{};
  double nudge_ = 0;
};

}  // namespace spritepipe::detail
