#pragma once

#include "spritepipe/draw_list.hpp"
#include "world.hpp"

namespace demo {

/// Adds the part of the world that lies in `view`, back to front.
void draw_scene(sp::DrawList& list, const Assets& assets, const World& world, const sp::Fog& fog, sp::Rect view);

[[nodiscard]] inline sp::Placement at(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace demo
