#include "gl/array_texture.hpp"

#include <algorithm>

#include "gl/state_guard.hpp"

namespace spritepipe::gl::detail {
namespace {

constexpr std::size_t row_length = ArrayTexture::row_length;

bool reserve(const Functions& gl, ArrayTexture& texture, const TexelFormat& format, std::size_t count) {
  const std::size_t most = row_length * get_integer(gl, token::max_texture_size);
  if (count > most) return false;
  // The first size is exact, since most arrays never grow.
  const std::size_t wanted = std::clamp(texture.capacity * 2, count, most);
  const std::size_t width = std::min(wanted, row_length);
  const std::size_t height = (wanted + row_length - 1) / row_length;
  const bool made = is_accepted(gl, [&] {
    gl.TexImage2D(token::texture_2d, 0, static_cast<int>(format.internal), static_cast<int>(width),
                  static_cast<int>(height), 0, format.layout, format.type, nullptr);
  });
  texture.capacity = made ? width * height : 0;
  return made;
}

}  // namespace

bool upload(const Functions& gl, ArrayTexture& texture, unsigned unit, const TexelFormat& format, const void* texels,
            std::size_t count) noexcept {
  bind_texture(gl, unit, token::texture_2d, texture.name);
  if (texture.name == 0) texture.name = make_texture(gl, token::texture_2d, token::nearest);
  if (count > texture.capacity) {
    const bool reserved = reserve(gl, texture, format, count);
    if (!reserved) return false;
  }

  write_rows(gl, format, 0, texels, count);
  return true;
}

void write_rows(const Functions& gl, const TexelFormat& format, std::size_t first_row, const void* texels,
                std::size_t count) noexcept {
  const auto first = static_cast<int>(first_row);
  const auto rows = static_cast<int>(count / row_length);
  const auto rest = static_cast<int>(count % row_length);
  if (rows > 0) gl.TexSubImage2D(token::texture_2d, 0, 0, first, row_length, rows, format.layout, format.type, texels);
  if (rest > 0) {
    const std::byte* last_row = static_cast<const std::byte*>(texels) + (count - rest) * format.bytes;
    gl.TexSubImage2D(token::texture_2d, 0, 0, first + rows, rest, 1, format.layout, format.type, last_row);
  }
}

bool upload(const Functions& gl, StreamBuffer& buffer, std::span<const std::byte> bytes) noexcept {
  gl.BindBuffer(token::array_buffer, buffer.name);
  // A new store each time lets the driver keep the old one for a frame in flight, so that nothing waits.
  const auto fill = [&] {
    gl.BufferData(token::array_buffer, static_cast<std::ptrdiff_t>(bytes.size()), bytes.data(), token::stream_draw);
  };
  if (bytes.size() <= buffer.largest) {
    fill();
    return true;
  }
  const bool filled = is_accepted(gl, fill);
  buffer.largest = filled ? bytes.size() : 0;
  return filled;
}

}  // namespace spritepipe::gl::detail
