#pragma once

#include <cstdint>

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

inline constexpr unsigned pages_unit = 0;
inline constexpr unsigned palette_unit = 1;
inline constexpr unsigned quads_unit = 2;

// The most colours that the texture and uniform techniques hold at a time.
inline constexpr std::uint32_t batch_palette_size = 256;

struct SpriteProgram {
  Name name = 0;
  int view = -1;
  int colors = -1;
  int last_quad = -1;
};

// Only a program made with `groups` flattens faded groups, for which it reads the quads from a texture as well.
// Leaves the program in use.
Result<SpriteProgram> make_sprite_program(const Functions& gl, Technique technique, bool groups) noexcept;

void use(const Functions& gl, const SpriteProgram& program, const Target& target, const Camera& camera) noexcept;

}  // namespace spritepipe::gl::detail
