#pragma once

#include <array>

#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

// The fog grid on the GPU.
class GridMesh {
 public:
  // Binds a grid with cells of at most `cell` pixels over the target, or the finest there is.
  [[nodiscard]] bool bind(const Functions& gl, Size target, float cell) noexcept;
  // Its corner and size in pixels. It moves in whole cells, so that openings do not ripple as the camera moves.
  [[nodiscard]] std::array<float, 4> area(Size target, const Camera& camera) const noexcept;
  void draw(const Functions& gl) const noexcept;
  void destroy(const Functions& gl) noexcept;

  [[nodiscard]] Size cells() const noexcept { return cells_; }
  [[nodiscard]] static float finest_cell(Size target) noexcept;

 private:
  Name vertex_array_ = 0;
  std::array<Name, 2> buffers_{};
  Size cells_;
};

}  // namespace spritepipe::gl::detail
