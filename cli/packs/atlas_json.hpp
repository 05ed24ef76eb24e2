#pragma once

#include <vector>

#include "base/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

struct FinalColors {
  std::vector<Color> lut;
  std::vector<std::uint32_t> rows;  ///< One for each layer.
};

/// The LUT with every row in the colours that are shown, so that one lookup serves all layers.
[[nodiscard]] FinalColors final_colors(const Pack& pack);

/// The sprites, drawings, palettes and ramps of schemas/atlas.schema.json. `rows` has each layer's offset in the LUT.
[[nodiscard]] Json atlas_json(const Pack& pack, const std::vector<std::uint32_t>& rows);

}  // namespace spritepipe::packs
