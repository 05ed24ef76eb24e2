#pragma once

#include <array>

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

struct ShaderSource {
  const char* defines = "";
  const char* common = "";  // Comes before both stages.
  const char* vertex = "";
  const char* fragment = "";
  std::array<const char*, 3> more_fragment{"", "", ""};  // These follow it.
};

// Compiles GLSL that is valid as both 3.30 and ES 3.00; the version line and `highp` defaults are added here.
// A failure carries the start of the driver's log.
Result<Name> make_program(const Functions& gl, const ShaderSource& source) noexcept;

}  // namespace spritepipe::gl::detail
