#pragma once

// Questions about the framebuffer that is bound for drawing.

#include "gl/array_texture.hpp"

namespace spritepipe::gl::detail {

// Whether it takes what a shader writes for linear light, and encodes it as sRGB. OpenGL lets us switch that off. ES
// does not, so there a colour must be made linear first, or it comes out too bright.
[[nodiscard]] bool expects_linear_light(const Functions& gl) noexcept;

// The format of a texture into which it can be resolved, since that takes the very same format. RGBA8 if it is unknown.
[[nodiscard]] TexelFormat target_format(const Functions& gl) noexcept;

// The sRGB curve in GLSL.
inline constexpr const char* linear_of_source = R"(
vec3 linear_of(vec3 c) { return mix(c / 12.92, pow((c + .055) / 1.055, vec3(2.4)), step(.04045, c)); }
)";

}  // namespace spritepipe::gl::detail
