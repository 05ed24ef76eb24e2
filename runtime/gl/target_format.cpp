#include "gl/target_format.hpp"

#include <array>

namespace spritepipe::gl::detail {
namespace {

// 0 when nothing is attached.
Token attachment_value(const Functions& gl, Token what) {
  Token attachment = get_integer(gl, token::draw_buffer0);
  if (attachment == 0) return 0;
  // OpenGL names a window's buffers by their eye as well.
  if (!gl.es && attachment == token::back) attachment = token::back_left;
  if (!gl.es && attachment == token::front) attachment = token::front_left;
  int value = 0;
  gl.GetFramebufferAttachmentParameteriv(token::draw_framebuffer, attachment, token::attachment_object_type, &value);
  if (value != 0) gl.GetFramebufferAttachmentParameteriv(token::draw_framebuffer, attachment, what, &value);
  return value;
}

}  // namespace

bool expects_linear_light(const Functions& gl) noexcept {
  return gl.es && attachment_value(gl, token::attachment_color_encoding) == token::srgb;
}

TexelFormat target_format(const Functions& gl) noexcept {
  struct Known {
    Token red_bits;
    Token alpha_bits;
    TexelFormat format;
  };
  static constexpr std::array known{
      Known{8, 0, {token::rgb8, token::rgb, token::unsigned_byte}},
      Known{5, 0, {token::rgb565, token::rgb, token::unsigned_byte}},
      Known{4, 4, {token::rgba4, token::rgba, token::unsigned_byte}},
      Known{5, 1, {token::rgb5_a1, token::rgba, token::unsigned_byte}},
      Known{10, 2, {token::rgb10_a2, token::rgba, token::unsigned_int_2_10_10_10_rev}},
      Known{11, 0, {token::r11f_g11f_b10f, token::rgb, token::float32}},
      Known{16, 16, {token::rgba16f, token::rgba, token::float32}},
      Known{32, 32, {token::rgba32f, token::rgba, token::float32}},
  };
  if (attachment_value(gl, token::attachment_color_encoding) == token::srgb) {
    return {token::srgb8_alpha8, token::rgba, token::unsigned_byte};
  }
  const Token red_bits = attachment_value(gl, token::attachment_red_size);
  const Token alpha_bits = attachment_value(gl, token::attachment_alpha_size);
  if (red_bits == 16 && attachment_value(gl, token::attachment_component_type) != token::float32) {
    return {token::rgba16, token::rgba, token::unsigned_short};
  }
  for (const Known& entry : known) {
    if (entry.red_bits == red_bits && entry.alpha_bits == alpha_bits) return entry.format;
  }
  return {token::rgba8, token::rgba, token::unsigned_byte};
}

}  // namespace spritepipe::gl::detail
