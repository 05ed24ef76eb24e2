#pragma once

#include "game.hpp"

namespace demo {

/// What the last frame took.
struct FrameCost {
  std::uint64_t draw_calls = 0;  ///< Of sprites: the fog and the effects make a few of their own.
  std::uint64_t quads = 0;
};

/// Adds health, figures and controls, for a camera at the origin that sees `view`.
void draw_overlay(sp::DrawList& list, const Game& game, FrameCost cost, sp::Size view);

}  // namespace demo
