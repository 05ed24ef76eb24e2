#pragma once

#include <optional>
#include <vector>

#include "spritepipe/gl_fog.hpp"

namespace spritepipe::view {

struct PaintOptions {
  gl::Technique technique = gl::Technique::atlas;
  std::optional<Color> fog;
  std::vector<Viewer> viewers;  ///< In pixels from the canvas's top left.
  gl::FogMode fog_mode = gl::FogMode::splat;
};

}  // namespace spritepipe::view
