#pragma once

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

// A texture to draw into, filtered linearly when it is read.
struct Canvas {
  Name texture = 0;
  Name framebuffer = 0;
  Size size;
};

// Binds the canvas for drawing and sets the viewport, first making or resizing it as needed, for which it uses the
// active texture unit. `format` is `token::r8` or `token::rgba8`. False when the driver refuses.
[[nodiscard]] bool draw_into(const Functions& gl, Canvas& canvas, Size size, Token format) noexcept;

// Goes back to the game's framebuffer.
void draw_into(const Functions& gl, Name framebuffer, const Target& target) noexcept;

void destroy(const Functions& gl, Canvas& canvas) noexcept;

}  // namespace spritepipe::gl::detail
