#pragma once

#include <optional>

#include "drawing/crowd.hpp"
#include "drawing/overlay.hpp"
#include "spritepipe/gl_effects.hpp"
#include "spritepipe/gl_fog.hpp"

namespace demo {

/// The least that the player sees of the world, in its own pixels. A larger target is zoomed by a whole number.
inline constexpr sp::Size least_view{384, 216};

/// Draws a game through the current OpenGL context. Make a new one for a new pack.
class Painter {
 public:
  Painter(sp::gl::Loader loader, const sp::Pack& pack);

  /// Covers all of the target.
  void paint(Game& game, const sp::gl::Target& target);

  FrameCost cost;

 private:
  void paint_world(Game& game, const sp::gl::Target& target, float zoom);
  void flush(const sp::gl::Target& target, const sp::Camera& camera);

  sp::DrawList list_;
  sp::gl::Renderer sprites_;
  sp::gl::FogRenderer fog_;
  sp::gl::EffectRenderer effects_;
  std::optional<Crowd> crowd_;
};

}  // namespace demo
