#pragma once

#include "base/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// `[x, y]`
[[nodiscard]] Json point_json(Point point);

/// Its name, canvas, pivot, durations, layer names, clips, slices and user data.
[[nodiscard]] Json sprite_json(const Pack& pack, SpriteId id);

}  // namespace spritepipe::packs
