#pragma once

#include <cstdint>
#include <span>

#include "spritepipe/types.hpp"

namespace spritepipe {

/// The plane that fog lies in: the ground of a top-down game, or the (x, height) plane of a side view.
enum class FogPlane : std::uint8_t { horizontal, vertical };

/// Opens the fog around itself, in the world units that sprites are placed in.
/// It reveals nothing if its radius is not positive or any of its numbers is not finite.
struct Viewer {
  float x = 0;
  float y = 0;
  float radius = 1;
  float softness = 0.5F;  ///< The share of the radius that fades, clamped to 0 (a hard edge) .. 1.
};

/// A viewer for something at ground position (x, y) and `height`. The axis across the plane does not count.
[[nodiscard]] constexpr Viewer viewer_at(FogPlane plane, float x, float y, float height, float radius = 1,
                                         float softness = 0.5F) noexcept {
  return {x, plane == FogPlane::horizontal ? y : -height, radius, softness};
}

/// A line that sight does not cross. One with a number that is not finite blocks nothing.
struct Wall {
  float x0 = 0;
  float y0 = 0;
  float x1 = 0;
  float y1 = 0;
};

/// How clearly each square of ground has ever been seen. The game owns the cells, so it can save or rewind them.
/// Nothing is remembered unless `cells` holds the whole of `size` and `cell_size` is positive.
struct FogMemory {
  std::span<std::uint8_t> cells{};  ///< Row by row, 0 at first.
  Size size{};                      ///< In cells.
  float x = 0;                      ///< The world position of the top left corner.
  float y = 0;
  float cell_size = 8;
  float strength = 0.35F;  ///< The visibility that is left on ground which was seen clearly, 0 .. 1.
};

/// One frame's fog. It refers to the game's arrays and holds no state of its own.
struct Fog {
  Color color{0, 0, 0, 255};
  std::span<const Viewer> viewers{};
  std::span<const Wall> walls{};
  FogMemory memory{};
};

/// How clearly a point is seen now, 0 .. 1: the sum of `(radius - distance) / (radius * softness)`, each clamped to
/// 0 .. 1, over the viewers with no wall in between.
[[nodiscard]] float visibility(const Fog& fog, float x, float y) noexcept;

/// What is drawn at a point: the colour's alpha less the greater of `visibility` and what is remembered there.
[[nodiscard]] float opacity(const Fog& fog, float x, float y) noexcept;

/// Raises each cell of `fog.memory` to the clearest view that one viewer has of its centre.
/// The cost follows the area in view. Allocates nothing.
void remember(const Fog& fog) noexcept;

}  // namespace spritepipe
