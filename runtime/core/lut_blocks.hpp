#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "spritepipe/draw_list.hpp"

namespace spritepipe::detail {

inline constexpr std::size_t lut_block_size = 2048;

struct DrawListAccess {
  // As `lut_stamp`, for each `lut_block_size` colours, so that a renderer uploads only the blocks that have changed.
  static std::span<const std::uint64_t> lut_block_stamps(const DrawList& list);
};

}  // namespace spritepipe::detail
