#pragma once

#include <span>

#include "spritepipe/draw_list.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe::soft {

/// Pixels in the caller's memory, row by row from the top, with straight alpha.
struct Target {
  std::span<Color> pixels;
  Size size;
};

/// One visible pixel of a placement whose `effects.custom` is not 0.
struct Fragment {
  Color color;  ///< After the palettes, the tint's colour and the effects, and before fading and blending.
  float x = 0;  ///< In pixels of the art from the pivot, before the transform.
  float y = 0;
  float world_x = 0;
  float world_y = 0;
  float custom = 0;
};

/// The game's own code for such pixels, as `gl::RendererOptions::hook` is. `shade` gives the colour to draw.
struct Hook {
  Color (*shade)(const Fragment& fragment, void* user) = nullptr;
  void* user = nullptr;
};

/// Draws over what the target holds, blending in Aseprite's integer arithmetic. The reference for other renderers.
Status draw(const DrawList& list, const Target& target, const Camera& camera = {}, const Hook& hook = {}) noexcept;

}  // namespace spritepipe::soft
