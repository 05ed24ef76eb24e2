#pragma once

#include <cstdint>
#include <vector>

#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// The layers that share one drawing, and what it costs.
struct StoredFamily {
  std::vector<LayerId> members;
  std::uint32_t colors = 0;       ///< In each member's LUT row.
  std::uint32_t bits = 0;         ///< Of the widest index; 16 where a cel has over 255 colours.
  bool palette_per_cel = false;   ///< The layer has over 255 colours, so its cels do not share one palette.
  std::uint64_t texel_bytes = 0;  ///< Less those of cels that an earlier family already stores.
  std::uint64_t lut_bytes = 0;
};

struct Storage {
  std::vector<StoredFamily> families;
  std::vector<std::uint64_t> sprite_bytes;  ///< A family's texels count for its first member.
  std::uint32_t palette_rows = 0;
  std::uint64_t rgba_bytes = 0;  ///< Of all layers on all frames, untrimmed.
};

[[nodiscard]] Storage storage_of(const Pack& pack);

}  // namespace spritepipe::packs
