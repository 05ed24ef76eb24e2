#pragma once

#include "formats/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::commands {

/// `[x, y]`
[[nodiscard]] formats::Json point_json(Point point);

/// Its name, canvas, pivot, durations, layer names, clips, slices and user data.
[[nodiscard]] formats::Json sprite_json(const Pack& pack, SpriteId id);

}  // namespace spritepipe::commands
