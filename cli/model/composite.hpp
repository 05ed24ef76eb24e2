#pragma once

#include "model/sprite.hpp"

namespace spritepipe::model {

/// One frame with all its layers, at the size of the canvas.
[[nodiscard]] Image composite(const Sprite& sprite, int frame);

}  // namespace spritepipe::model
