#pragma once

#include <vector>

#include "formats/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::commands::exporting {

/// The sprites, drawings, palettes and ramps of schemas/atlas.schema.json. `rows` has each layer's place in the LUT.
[[nodiscard]] formats::Json atlas_json(const Pack& pack, const std::vector<std::uint32_t>& rows);

}  // namespace spritepipe::commands::exporting
