#pragma once

#include <array>

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

inline constexpr unsigned sight_unit = 0;
inline constexpr unsigned splat_unit = 1;
inline constexpr unsigned memory_unit = 2;

enum class FogPass : std::uint8_t { per_pixel, per_vertex, discs, over_discs };

// What a frame uses. Each mix has its own program, as a branch that is never taken still costs at every pixel.
struct FogFeatures {
  bool walls = false;
  bool memory = false;
};

// The shaders' one uniform. Lengths are in target pixels, from the top left.
struct FogUniforms {
  std::array<float, 4> view{};  // Width, height, the direction of y in clip space, the number of viewers.
  std::array<float, 4> color{};
  std::array<float, 4> memory{};  // Its corner and its size.
  std::array<float, 4> grid{};    // The same.
  std::array<float, 4> strength{};
};

// Compiles each program when it is first needed.
class FogShaders {
 public:
  Error use(const Functions& gl, FogPass pass, FogFeatures features, const FogUniforms& uniforms) noexcept;
  void destroy(const Functions& gl) noexcept;

 private:
  struct Program {
    Name name = 0;
    int uniforms = -1;
  };
  std::array<Program, 16> programs_{};  // Four passes, each with and without walls and memory.
};

}  // namespace spritepipe::gl::detail
