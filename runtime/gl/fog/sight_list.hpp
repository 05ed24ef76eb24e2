#pragma once

#include <array>
#include <vector>

#include "spritepipe/fog.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe::gl::detail {

// The viewers that reach the target, as the shaders read them, in target pixels:
// first (x, y, radius, 1 / fade) for each; then, if any has walls, (first wall, end of walls) for each; then those
// walls, relative to their viewer.
struct SightList {
  void gather(const Fog& fog, Size size, const Camera& camera);

  std::vector<std::array<float, 4>> texels;
  std::vector<Viewer> viewers;
  bool has_walls = false;
};

}  // namespace spritepipe::gl::detail
