#include "gl/state_guard.hpp"

namespace spritepipe::gl::detail {
namespace {

// All that must be off. ES has only the first few.
constexpr std::array<std::uint16_t, 22> switches{token::cull_face,
                                                 token::depth_test,
                                                 token::stencil_test,
                                                 token::scissor_test,
                                                 token::dither,
                                                 token::rasterizer_discard,
                                                 token::sample_alpha_to_coverage,
                                                 token::sample_coverage,
                                                 token::sample_alpha_to_one,
                                                 token::sample_mask,
                                                 token::color_logic_op,
                                                 token::framebuffer_srgb,
                                                 token::polygon_smooth,
                                                 token::primitive_restart,
                                                 token::clip_distance0,
                                                 token::clip_distance0 + 1,
                                                 token::clip_distance0 + 2,
                                                 token::clip_distance0 + 3,
                                                 token::clip_distance0 + 4,
                                                 token::clip_distance0 + 5,
                                                 token::clip_distance0 + 6,
                                                 token::clip_distance0 + 7};
constexpr std::size_t es_switch_count = 8;

// ES lacks the last.
constexpr std::array<std::uint16_t, 7> unpack_settings{
    token::unpack_alignment, token::unpack_row_length,  token::unpack_image_height, token::unpack_skip_pixels,
    token::unpack_skip_rows, token::unpack_skip_images, token::unpack_swap_bytes};

constexpr std::array<std::uint16_t, 6> blend_settings{token::blend_src_rgb,      token::blend_dst_rgb,
                                                      token::blend_src_alpha,    token::blend_dst_alpha,
                                                      token::blend_equation_rgb, token::blend_equation_alpha};

std::size_t unpack_setting_count(const Functions& gl) { return unpack_settings.size() - (gl.es ? 1 : 0); }

int tightly_packed(Token setting) { return setting == token::unpack_alignment ? 1 : 0; }

}  // namespace

StateGuard::StateGuard(const Functions& gl) noexcept : gl_(gl) {
  take_bindings();
  take_switches();
  take_output();
  take_unpacking();
}

StateGuard::~StateGuard() {
  restore_unpacking();
  restore_output();
  restore_switches();
  restore_bindings();
}

void StateGuard::take_bindings() noexcept {
  active_unit_ = get_integer(gl_, token::active_texture);
  for (unsigned unit = texture_units; unit-- > 0;) {
    gl_.ActiveTexture(token::texture0 + unit);
    units_[unit].texture = get_integer(gl_, token::texture_binding_2d);
    units_[unit].array_texture = get_integer(gl_, token::texture_binding_2d_array);
    units_[unit].sampler = get_integer(gl_, token::sampler_binding);
    if (units_[unit].sampler != 0) gl_.BindSampler(unit, 0);
  }
  program_ = get_integer(gl_, token::current_program);
  // A program that was deleted while in use dies when we use another, and then cannot be restored.
  int deleted = 0;
  if (program_ != 0) gl_.GetProgramiv(program_, token::delete_status, &deleted);
  if (deleted != 0) program_ = 0;
  vertex_array_ = get_integer(gl_, token::vertex_array_binding);
  array_buffer_ = get_integer(gl_, token::array_buffer_binding);
  draw_framebuffer_ = get_integer(gl_, token::draw_framebuffer_binding);
  read_framebuffer_ = get_integer(gl_, token::read_framebuffer_binding);
}

void StateGuard::restore_bindings() const noexcept {
  for (unsigned unit = 0; unit < texture_units; ++unit) {
    bind_texture(gl_, unit, token::texture_2d, units_[unit].texture);
    gl_.BindTexture(token::texture_2d_array, units_[unit].array_texture);
    if (units_[unit].sampler != 0) gl_.BindSampler(unit, units_[unit].sampler);
  }
  gl_.ActiveTexture(active_unit_);
  gl_.UseProgram(program_);
  gl_.BindVertexArray(vertex_array_);
  gl_.BindBuffer(token::array_buffer, array_buffer_);
  gl_.BindFramebuffer(token::draw_framebuffer, draw_framebuffer_);
  gl_.BindFramebuffer(token::read_framebuffer, read_framebuffer_);
}

void StateGuard::take_switches() noexcept {
  for (std::size_t i = 0; i < (gl_.es ? es_switch_count : switches.size()); ++i) {
    if (gl_.IsEnabled(switches[i]) == 0) continue;
    switches_on_ |= 1U << i;
    gl_.Disable(switches[i]);
  }
}

void StateGuard::restore_switches() const noexcept {
  for (std::size_t i = 0; i < switches.size(); ++i) {
    if ((switches_on_ >> i & 1) != 0) gl_.Enable(switches[i]);
  }
}

void StateGuard::take_output() noexcept {
  gl_.GetIntegerv(token::viewport, viewport_.data());
  gl_.GetIntegerv(token::color_writemask, color_mask_.data());
  gl_.ColorMask(1, 1, 1, 1);

  blending_ = gl_.IsEnabled(token::blend) != 0;
  for (std::size_t i = 0; i < blend_.size(); ++i) blend_[i] = get_integer(gl_, blend_settings[i]);
  gl_.Enable(token::blend);
  gl_.BlendFuncSeparate(token::one, token::one_minus_src_alpha, token::one, token::one_minus_src_alpha);
  gl_.BlendEquationSeparate(token::func_add, token::func_add);

  if (gl_.es) return;
  gl_.GetIntegerv(token::polygon_mode, polygon_mode_.data());
  gl_.PolygonMode(token::front_and_back, token::fill);
}

void StateGuard::restore_output() const noexcept {
  gl_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
  gl_.ColorMask(color_mask_[0] != 0, color_mask_[1] != 0, color_mask_[2] != 0, color_mask_[3] != 0);
  (blending_ ? gl_.Enable : gl_.Disable)(token::blend);
  gl_.BlendFuncSeparate(blend_[0], blend_[1], blend_[2], blend_[3]);
  gl_.BlendEquationSeparate(blend_[4], blend_[5]);
  if (!gl_.es) gl_.PolygonMode(token::front_and_back, polygon_mode_[0]);
}

void StateGuard::take_unpacking() noexcept {
  unpack_buffer_ = get_integer(gl_, token::pixel_unpack_buffer_binding);
  if (unpack_buffer_ != 0) gl_.BindBuffer(token::pixel_unpack_buffer, 0);
  for (std::size_t i = 0; i < unpack_setting_count(gl_); ++i) {
    unpacking_[i] = get_integer(gl_, unpack_settings[i]);
    gl_.PixelStorei(unpack_settings[i], tightly_packed(unpack_settings[i]));
  }
}

void StateGuard::restore_unpacking() const noexcept {
  if (unpack_buffer_ != 0) gl_.BindBuffer(token::pixel_unpack_buffer, unpack_buffer_);
  for (std::size_t i = 0; i < unpack_setting_count(gl_); ++i) gl_.PixelStorei(unpack_settings[i], unpacking_[i]);
}

void bind_texture(const Functions& gl, unsigned unit, Token kind, Name texture) noexcept {
  gl.ActiveTexture(token::texture0 + unit);
  gl.BindTexture(kind, texture);
}

Name make_texture(const Functions& gl, Token kind, Token filter) noexcept {
  Name texture = 0;
  gl.GenTextures(1, &texture);
  gl.BindTexture(kind, texture);
  gl.TexParameteri(kind, token::texture_min_filter, static_cast<int>(filter));
  gl.TexParameteri(kind, token::texture_mag_filter, static_cast<int>(filter));
  gl.TexParameteri(kind, token::texture_wrap_s, token::clamp_to_edge);
  gl.TexParameteri(kind, token::texture_wrap_t, token::clamp_to_edge);
  return texture;
}

}  // namespace spritepipe::gl::detail
