#include <limits>

#include "core/fog/sight.hpp"
#include "spritepipe/fog_grid.hpp"

namespace spritepipe {
namespace {

// The grid is flat, but its bounds get some thickness, so that an engine does not cull them as an empty box.
constexpr float grid_thickness = 0.01F;

// Where each anchor lies on a grid that runs from 0 to 1 along both axes.
std::array<float, 2> anchor_uv(FogAnchor anchor) {
  switch (anchor) {
    case FogAnchor::top_left: return {0, 1};
    case FogAnchor::top: return {0.5F, 1};
    case FogAnchor::top_right: return {1, 1};
    case FogAnchor::left: return {0, 0.5F};
    case FogAnchor::right: return {1, 0.5F};
    case FogAnchor::bottom_left: return {0, 0};
    case FogAnchor::bottom: return {0.5F, 0};
    case FogAnchor::bottom_right: return {1, 0};
    case FogAnchor::center: break;
  }
  return {0.5F, 0.5F};
}

std::array<float, 3> on_plane(FogPlane plane, float first, float second, float across) {
  return plane == FogPlane::vertical ? std::array{first, second, across} : std::array{first, across, second};
}

std::array<float, 3> grid_position(const FogGridDesc& desc, float u, float v) {
  const auto [anchor_u, anchor_v] = anchor_uv(desc.anchor);
  return on_plane(desc.plane, (u - anchor_u) * desc.width, (v - anchor_v) * desc.length, 0);
}

FogGridDesc clamped(FogGridDesc desc) {
  for (float* size : {&desc.width, &desc.length}) {
    if (!(*size > 0 && std::isfinite(*size))) *size = 1;
  }
  desc.columns = std::clamp(desc.columns, 1, max_fog_cells);
  desc.rows = std::clamp(desc.rows, 1, max_fog_cells);
  return desc;
}

}  // namespace

FogGrid make_fog_grid(const FogGridDesc& desc) noexcept {
  FogGrid grid{clamped(desc), {}, {}};
  const std::int32_t columns = grid.desc.columns;
  const std::int32_t rows = grid.desc.rows;
  grid.vertices.reserve((columns + 1) * (rows + 1));
  grid.indices.reserve(6 * columns * rows);
  for (std::int32_t row = 0; row <= rows; ++row) {
    for (std::int32_t column = 0; column <= columns; ++column) {
      const float u = static_cast<float>(column) / static_cast<float>(columns);
      const float v = static_cast<float>(row) / static_cast<float>(rows);
      grid.vertices.push_back({grid_position(grid.desc, u, v), {u, v}});
      if (column == columns || row == rows) continue;
      const std::int32_t here = row * (columns + 1) + column;
      const std::int32_t above = here + columns + 1;
      for (const std::int32_t index : {here, above, here + 1, above, above + 1, here + 1}) {
        grid.indices.push_back(static_cast<std::uint16_t>(index));
      }
    }
  }
  return grid;
}

FogBounds bounds(const FogGrid& grid, std::array<float, 3> scale) noexcept {
  const FogGridDesc& desc = grid.desc;
  FogBounds box{grid_position(desc, 0.5F, 0.5F), on_plane(desc.plane, desc.width, desc.length, grid_thickness)};
  for (std::size_t axis = 0; axis < scale.size(); ++axis) {
    box.center[axis] *= scale[axis];
    box.size[axis] *= std::abs(scale[axis]);
  }
  return box;
}

float narrowest_fade(std::span<const Viewer> viewers) noexcept {
  float narrowest = std::numeric_limits<float>::infinity();
  for (const Viewer& viewer : viewers) {
    if (detail::reveals_anything(viewer)) narrowest = std::min(narrowest, detail::fade_width(viewer));
  }
  return narrowest;
}

}  // namespace spritepipe
