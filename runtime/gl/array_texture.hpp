#pragma once

#include <cstddef>
#include <span>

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
// False when the driver has no room for it.
[[nodiscard]] bool upload(const Functions& gl, ArrayTexture& texture, unsigned unit, const TexelFormat& format,
                          const void* texels, std::size_t count) noexcept;

// Replaces `count` elements of the array that is bound, from the start of a row. They must lie within its capacity.
void write_rows(const Functions& gl, const TexelFormat& format, std::size_t first_row, const void* texels,
                std::size_t count) noexcept;

// Instance data that is replaced for every draw.
struct StreamBuffer {
  Name name = 0;
  std::size_t largest = 0;  // In bytes, of what the driver has been seen to take.
};

// Leaves it bound as the array buffer. False when the driver has no room.
[[nodiscard]] bool upload(const Functions& gl, StreamBuffer& buffer, std::span<const std::byte> bytes) noexcept;

}  // namespace spritepipe::gl::detail
