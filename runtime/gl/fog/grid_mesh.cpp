#include "gl/fog/grid_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "spritepipe/fog_grid.hpp"

namespace spritepipe::gl::detail {
namespace {

// Powers of two and one more, so that a flickering torch does not ask for a new grid on each frame.
// The extra cell covers the gap that opens as the grid moves with the camera.
std::int32_t cells_across(std::int32_t pixels, float cell) {
  std::int32_t count = 1;
  while (count < max_fog_cells && static_cast<float>(count) * cell < static_cast<float>(pixels)) count *= 2;
  return std::min(count + 1, max_fog_cells);
}

// A grid that is somewhat too fine is kept, so that a fade which changes back and forth does not rebuild it each time.
bool suits(std::int32_t held, std::int32_t wanted) { return held >= wanted && held <= 4 * wanted; }

template <class T>
void fill_buffer(const Functions& gl, Token kind, Name buffer, const std::vector<T>& items) {
  gl.BindBuffer(kind, buffer);
  gl.BufferData(kind, static_cast<std::ptrdiff_t>(items.size() * sizeof(T)), items.data(), token::static_draw);
}

}  // namespace

float GridMesh::finest_cell(Size target) noexcept {
  return static_cast<float>(std::max(target.width, target.height)) / (max_fog_cells - 1);
}

bool GridMesh::bind(const Functions& gl, Size target, float cell) noexcept {
  if (vertex_array_ == 0) {
    gl.GenVertexArrays(1, &vertex_array_);
    gl.GenBuffers(2, buffers_.data());
  }
  gl.BindVertexArray(vertex_array_);
  const Size wanted{cells_across(target.width, cell), cells_across(target.height, cell)};
  if (suits(cells_.width, wanted.width) && suits(cells_.height, wanted.height)) return true;
  // With nobody in view any grid will do, and the viewers will be back.
  if (std::isinf(cell) && cells_.width > 0) return true;

  const FogGrid grid = make_fog_grid(
      {.columns = wanted.width, .rows = wanted.height, .anchor = FogAnchor::bottom_left, .plane = FogPlane::vertical});
  const bool filled = is_accepted(gl, [&] {
    fill_buffer(gl, token::array_buffer, buffers_[0], grid.vertices);
    fill_buffer(gl, token::element_array_buffer, buffers_[1], grid.indices);
  });
  gl.EnableVertexAttribArray(0);
  gl.VertexAttribPointer(0, 2, token::float32, 0, sizeof(FogVertex), nullptr);
  cells_ = filled ? wanted : Size{};
  return filled;
}

std::array<float, 4> GridMesh::area(Size target, const Camera& camera) const noexcept {
  const auto along = [&](std::int32_t pixels, std::int32_t cells, float position) {
    const double cell = pixels / (cells - 1.0);
    const double passed = static_cast<double>(position) * camera.zoom / cell;
    return std::array{static_cast<float>((std::floor(passed) - passed) * cell), static_cast<float>(cells * cell)};
  };
  const auto [x, width] = along(target.width, cells_.width, camera.x);
  const auto [y, height] = along(target.height, cells_.height, camera.y);
  return {x, y, width, height};
}

void GridMesh::draw(const Functions& gl) const noexcept {
  gl.DrawElements(token::triangles, 6 * cells_.width * cells_.height, token::unsigned_short, nullptr);
}

void GridMesh::destroy(const Functions& gl) noexcept {
  gl.DeleteVertexArrays(1, &vertex_array_);
  gl.DeleteBuffers(2, buffers_.data());
}

}  // namespace spritepipe::gl::detail
