#pragma once

#include <span>

#include "spritepipe/draw_list.hpp"

namespace spritepipe::soft {

/// Pixels in the caller's memory, row by row from the top, with straight alpha.
struct Target {
  std::span<Color> pixels;
  Size size;
};

/// Draws over what the target holds, blending in Aseprite's integer arithmetic. The reference for other renderers.
Status draw(const DrawList& list, const Target& target, const Camera& camera = {}) noexcept;

}  // namespace spritepipe::soft
