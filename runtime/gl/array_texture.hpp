#pragma once

#include <cstddef>

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

struct TexelFormat {
  Token internal = 0;
  Token layout = 0;
  Token type = 0;
  unsigned bytes = 0;
};

// A long array for shaders to read, as ES 3.0 has no buffer textures: element i is texel (i & 2047, i >> 11).
struct ArrayTexture {
  static constexpr std::size_t row_length = 2048;  // The width that every ES 3.0 driver takes.

  Name name = 0;
  std::size_t capacity = 0;
};

// Replaces the start of the array, making the texture or a larger one as needed, and leaves it bound to `unit`.
// False when the driver's textures are too small for it.
[[nodiscard]] bool upload(const Functions& gl, ArrayTexture& texture, unsigned unit, const TexelFormat& format,
                          const void* texels, std::size_t count) noexcept;

}  // namespace spritepipe::gl::detail
