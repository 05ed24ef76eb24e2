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

enum class AtlasForm {
  spelt_out,  ///< Format 1.
  compact,    ///< Format 2: sprites share their timelines, and a frame's pieces are a list of numbers.
};

/// All of schemas/atlas.schema.json but the pictures. `rows` has each layer's offset in the LUT.
[[nodiscard]] Json atlas_json(const Pack& pack, const std::vector<std::uint32_t>& rows, AtlasForm form);

}  // namespace spritepipe::packs
