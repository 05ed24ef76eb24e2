// What has been seen before: a grid of bytes, each the most that any one viewer has revealed of the cell's centre.

#include "core/fog/sight.hpp"

namespace spritepipe {
namespace {

// Clamped as a float, since a viewer far away would overflow an integer.
std::size_t clamped_cell(float cell, std::int32_t count) {
  return static_cast<std::size_t>(std::clamp(static_cast<double>(cell), 0.0, count - 1.0));
}

void remember_view(const FogMemory& memory, const Viewer& viewer, std::span<const Wall> walls) {
  const auto column_at = [&](float x) { return clamped_cell((x - memory.x) / memory.cell_size, memory.size.width); };
  const auto row_at = [&](float y) { return clamped_cell((y - memory.y) / memory.cell_size, memory.size.height); };
  const std::size_t last_column = column_at(viewer.x + viewer.radius);
  const std::size_t last_row = row_at(viewer.y + viewer.radius);
  for (std::size_t row = row_at(viewer.y - viewer.radius); row <= last_row; ++row) {
    const float y = memory.y + (static_cast<float>(row) + 0.5F) * memory.cell_size;
    for (std::size_t column = column_at(viewer.x - viewer.radius); column <= last_column; ++column) {
      std::uint8_t& cell = memory.cells[row * memory.size.width + column];
      if (cell == 255) continue;
      const float x = memory.x + (static_cast<float>(column) + 0.5F) * memory.cell_size;
      cell = std::max(cell, static_cast<std::uint8_t>(std::lround(255 * detail::revealed_by(viewer, walls, x, y))));
    }
  }
}

}  // namespace

void remember(const Fog& fog) noexcept {
  if (!detail::is_usable(fog.memory)) return;
  for (const Viewer& viewer : fog.viewers) {
    if (detail::reveals_anything(viewer)) remember_view(fog.memory, viewer, fog.walls);
  }
}

float detail::remembered(const FogMemory& memory, float x, float y) {
  if (!is_usable(memory)) return 0;
  const std::int32_t width = memory.size.width;
  const std::int32_t height = memory.size.height;
  const float u = (x - memory.x) / memory.cell_size;
  const float v = (y - memory.y) / memory.cell_size;
  if (!(u >= 0 && v >= 0 && u < static_cast<float>(width) && v < static_cast<float>(height))) return 0;

  // Bilinear, between the centres of the four nearest cells, as the GPU's texture filter does it.
  const float left = std::floor(u - 0.5F);
  const float top = std::floor(v - 0.5F);
  const auto along = [&](float row) {
    const auto cells = memory.cells.subspan(clamped_cell(row, height) * width);
    return std::lerp(static_cast<float>(cells[clamped_cell(left, width)]),
                     static_cast<float>(cells[clamped_cell(left + 1, width)]), u - 0.5F - left);
  };
  return std::lerp(along(top), along(top + 1), v - 0.5F - top) / 255 * strength_of(memory);
}

}  // namespace spritepipe
