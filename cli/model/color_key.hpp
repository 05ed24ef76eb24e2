#pragma once

#include <optional>

#include "model/sprite.hpp"

namespace spritepipe::model {

/// Makes the pixels of the key's colour transparent, whatever their alpha.
void clear_color(Image& image, Color key);
void clear_color(Sprite& sprite, Color key);

/// The key that a sprite seems to be drawn on: it is solid, and the top left of its first frame is pure magenta.
[[nodiscard]] std::optional<Color> likely_color_key(const Sprite& sprite);

}  // namespace spritepipe::model
