#include "gl/canvas.hpp"

#include <algorithm>

#include "gl/state_guard.hpp"

namespace spritepipe::gl::detail {

bool draw_into(const Functions& gl, Canvas& canvas, Size size, Token format) noexcept {
  if (canvas.size != size) {
    destroy(gl, canvas);
    if (std::max(size.width, size.height) > get_integer(gl, token::max_texture_size)) return false;
    canvas.texture = make_texture(gl, token::texture_2d, token::linear);
    gl.TexImage2D(token::texture_2d, 0, static_cast<int>(format), size.width, size.height, 0,
                  format == token::r8 ? token::red : token::rgba, token::unsigned_byte, nullptr);
    gl.GenFramebuffers(1, &canvas.framebuffer);
    gl.BindFramebuffer(token::draw_framebuffer, canvas.framebuffer);
    gl.FramebufferTexture2D(token::draw_framebuffer, token::color_attachment0, token::texture_2d, canvas.texture, 0);
    if (gl.CheckFramebufferStatus(token::draw_framebuffer) != token::framebuffer_complete) return false;
    canvas.size = size;
  }
  draw_into(gl, canvas.framebuffer, {size});
  return true;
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
