#pragma once

#include "spritepipe/fog.hpp"
#include "spritepipe/soft.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe::soft {

/// Lays fog over what the target holds, from `opacity` at the centre of each pixel. The reference for other renderers.
Status draw(const Fog& fog, const Target& target, const Camera& camera = {}) noexcept;

}  // namespace spritepipe::soft
