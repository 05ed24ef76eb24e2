#pragma once

#include <cstdint>
#include <vector>

#include <algorithm>
#include "bake/indexed_sprite.hpp"

namespace spritepipe::bake {

[[nodiscard]] inline std::uint16_t largest_index(const Shape& shape) { return std::ranges::max(shape.indices); }

/// Indices are stored in 1, 2, 4, 8 or 16 bits: the fewest that hold the largest one of a piece.
[[nodiscard]] constexpr int depth_log2_for(std::uint32_t largest) {
  int depth_log2 = 0;
  while (largest >> (1 << depth_log2) != 0) ++depth_log2;
  return depth_log2;
}

[[nodiscard]] constexpr int row_bytes(int width, int depth_log2) { return ((width << depth_log2) + 7) / 8; }

/// Renumbers each palette so that the colours in the most shapes come first, which lets those shapes use fewer bits.
/// Returns, for each new entry of the row, the old one.
std::vector<std::uint32_t> put_common_colors_first(Drawing& drawing);

/// The bytes that the shapes take in the pages, mirror images counted once.
[[nodiscard]] std::uint64_t texel_bytes(const Drawing& drawing);

/// The shape as its mirror shows it.
[[nodiscard]] std::vector<std::uint16_t> mirrored_indices(const Shape& shape);

}  // namespace spritepipe::bake
