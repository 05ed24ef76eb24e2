#include "gl/canvas.hpp"

#include <algorithm>

#include "gl/state_guard.hpp"

namespace spritepipe::gl::detail {

bool draw_into(const Functions& gl, Canvas& canvas, Size size, const TexelFormat& format) noexcept {
  if (canvas.size != size || canvas.format != format.internal) {
    destroy(gl, canvas);
    if (std::max(size.width, size.height) > get_integer(gl, token::max_texture_size)) return false;
    canvas.texture = make_texture(gl, token::texture_2d, token::linear);
    const bool made = is_accepted(gl, [&] {
      gl.TexImage2D(token::texture_2d, 0, static_cast<int>(format.internal), size.width, size.height, 0, format.layout,
                    format.type, nullptr);
    });
    if (!made) return false;
    gl.GenFramebuffers(1, &canvas.framebuffer);
    gl.BindFramebuffer(token::draw_framebuffer, canvas.framebuffer);
    gl.FramebufferTexture2D(token::draw_framebuffer, token::color_attachment0, token::texture_2d, canvas.texture, 0);
    if (gl.CheckFramebufferStatus(token::draw_framebuffer) != token::framebuffer_complete) return false;
    canvas.size = size;
    canvas.format = format.internal;
  }
  draw_into(gl, canvas.framebuffer, {size});
  return true;
}

bool draw_into(const Functions& gl, Canvas& canvas, Size size, Token format) noexcept {
  return draw_into(gl, canvas, size, {format, format == token::r8 ? token::red : token::rgba, token::unsigned_byte});
}

void draw_into(const Functions& gl, Name framebuffer, const Target& target) noexcept {
  gl.BindFramebuffer(token::draw_framebuffer, framebuffer);
  gl.Viewport(target.origin.x, target.origin.y, target.size.width, target.size.height);
}

void destroy(const Functions& gl, Canvas& canvas) noexcept {
  gl.DeleteFramebuffers(1, &canvas.framebuffer);
  gl.DeleteTextures(1, &canvas.texture);
  canvas = {};
}

}  // namespace spritepipe::gl::detail
