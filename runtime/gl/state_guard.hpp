#pragma once

#include <array>
#include <cstdint>

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

// Puts the context in a known state, and gives the game its own back at the end of the scope.
//
// The known state: premultiplied "over" blending, all channels written, filled polygons, no test, mask or conversion
// that could drop or alter a fragment, tightly packed uploads from memory, and no sampler object on our units.
//
// Meanwhile these may be changed freely: blending, the viewport, the program, the vertex array, the array buffer,
// the framebuffers, and the 2D and array textures of units 0 to `texture_units - 1`.
class StateGuard {
 public:
  static constexpr unsigned texture_units = 4;

  explicit StateGuard(const Functions& gl) noexcept;
  StateGuard(const StateGuard&) = delete;
  StateGuard& operator=(const StateGuard&) = delete;
  ~StateGuard();

  // The game's framebuffer, for coming back to after a pass into another.
  [[nodiscard]] Name draw_framebuffer() const noexcept { return draw_framebuffer_; }

 private:
  struct Unit {
    Name texture = 0;
    Name array_texture = 0;
    Name sampler = 0;
  };

  void take_bindings() noexcept;
  void take_switches() noexcept;
  void take_output() noexcept;
  void take_unpacking() noexcept;
  void restore_bindings() const noexcept;
  void restore_switches() const noexcept;
  void restore_output() const noexcept;
  void restore_unpacking() const noexcept;

  const Functions& gl_;
  std::array<Unit, texture_units> units_{};
  Token active_unit_ = 0;
  Name program_ = 0;
  Name vertex_array_ = 0;
  Name array_buffer_ = 0;
  Name unpack_buffer_ = 0;
  Name draw_framebuffer_ = 0;
  Name read_framebuffer_ = 0;
  std::uint32_t switches_on_ = 0;  // A bit each.
  bool blending_ = false;
  std::array<Token, 6> blend_{};
  std::array<int, 4> viewport_{};
  std::array<int, 4> color_mask_{};
  std::array<int, 2> polygon_mode_{};
  std::array<int, 7> unpacking_{};
};

// Makes `unit` the active one, too.
void bind_texture(const Functions& gl, unsigned unit, Token kind, Name texture) noexcept;

// A new texture, bound to the active unit: complete without mipmaps, and clamped at its edges.
[[nodiscard]] Name make_texture(const Functions& gl, Token kind, Token filter) noexcept;

}  // namespace spritepipe::gl::detail
