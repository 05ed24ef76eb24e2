#pragma once

#include "gl/array_texture.hpp"

namespace spritepipe::gl::detail {

// A texture to draw into, filtered linearly when it is read.
struct Canvas {
  Name texture = 0;
  Name framebuffer = 0;
  Size size;
  Token format = 0;
};

// Binds the canvas for drawing and sets the viewport, first making or resizing it as needed, for which it uses the
// active texture unit. False when the driver refuses.
[[nodiscard]] bool draw_into(const Functions& gl, Canvas& canvas, Size size, const TexelFormat& format) noexcept;
// The same for `token::r8`, or a format of four channels that takes bytes.
[[nodiscard]] bool draw_into(const Functions& gl, Canvas& canvas, Size size, Token format) noexcept;

// Goes back to the game's framebuffer.
void draw_into(const Functions& gl, Name framebuffer, const Target& target) noexcept;

void destroy(const Functions& gl, Canvas& canvas) noexcept;

}  // namespace spritepipe::gl::detail
