#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "spritepipe/fog.hpp"

namespace spritepipe {

/// The most cells along one side, which keeps every index within 16 bits.
inline constexpr std::int32_t max_fog_cells = 254;

/// The point of a grid that lies at its origin. The grid's second axis points towards `top`.
enum class FogAnchor : std::uint8_t {
  center,
  top_left,
  top,
  top_right,
  left,
  right,
  bottom_left,
  bottom,
  bottom_right,
};

struct FogGridDesc {
  float width = 1;  ///< A size that is not positive and finite counts as 1.
  float length = 1;
  std::int32_t columns = 1;  ///< Counts are clamped to 1 .. `max_fog_cells`.
  std::int32_t rows = 1;
  FogAnchor anchor = FogAnchor::center;
  FogPlane plane = FogPlane::horizontal;
};

/// Positions have x to the right and y up: a horizontal grid lies in (x, z), a vertical one in (x, y).
struct FogVertex {
  std::array<float, 3> position{};
  std::array<float, 2> uv{};
};

/// A plane of triangles for engines that work out `opacity` at its vertices. Draw it with culling off.
struct FogGrid {
  FogGridDesc desc;                    ///< As built, after clamping.
  std::vector<FogVertex> vertices;     ///< Row by row.
  std::vector<std::uint16_t> indices;  ///< Two triangles a cell, all wound the same way.
};

/// A box around a grid, for picking.
struct FogBounds {
  std::array<float, 3> center{};
  std::array<float, 3> size{};  ///< 0.01 across the plane, before scaling.
};

[[nodiscard]] FogGrid make_fog_grid(const FogGridDesc& desc = {}) noexcept;
[[nodiscard]] FogBounds bounds(const FogGrid& grid, std::array<float, 3> scale = {1, 1, 1}) noexcept;

/// The narrowest fade band among the viewers that reveal anything, or infinity. Wider cells can miss an opening.
[[nodiscard]] float narrowest_fade(std::span<const Viewer> viewers) noexcept;

}  // namespace spritepipe
