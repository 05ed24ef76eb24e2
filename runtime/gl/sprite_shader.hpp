#pragma once

#include <cstdint>

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

inline constexpr unsigned pages_unit = 0;
inline constexpr unsigned palette_unit = 1;
inline constexpr unsigned quads_unit = 2;
inline constexpr unsigned styles_unit = 3;

// The most colours that the texture and uniform techniques hold at a time.
inline constexpr std::uint32_t batch_palette_size = 256;

struct SpriteProgram {
  Name name = 0;
  int view = -1;
  int integers = -1;  // The plain program's `colors`, or the styled one's `batch`.
};

// These two leave the program in use.
// The plain one draws quads that are its instance data, with no styles.
Result<SpriteProgram> make_plain_program(const Functions& gl, Technique technique) noexcept;
// The styled one draws anything, the atlas way. It reads quads and styles from textures, and its instance data is the
// number of each quad's style, or -1. `hook` may be null.
Result<SpriteProgram> make_styled_program(const Functions& gl, const char* hook) noexcept;

// What `batch` holds, for one draw call.
struct StyledBatch {
  std::uint32_t first = 0;         // In the texture, the quad of the first instance.
  std::uint32_t list_offset = 0;   // In the list, the texture's first quad.
  std::uint32_t texture_size = 0;  // In quads.
  std::uint32_t linear_light = 0;  // 1 if the target expects it.
};

void use(const Functions& gl, const SpriteProgram& program, const Target& target, const Camera& camera) noexcept;

}  // namespace spritepipe::gl::detail
