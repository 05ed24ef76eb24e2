#pragma once

#include <memory>

#include "spritepipe/gl.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe::gl {

/// Values outside their range are clamped, and NaN counts as the lowest.
struct Effects {
  float blur = 0;          ///< How much of the blurred picture replaces the sharp one, 0 .. 1.
  float bloom = 0;         ///< How much of the glow of bright pixels is added, 0 .. 16.
  float radius = 4;        ///< Of the blur, 1 .. 32 pixels. The glow reaches four times as far.
  float threshold = 0.5F;  ///< The brightness above which a pixel glows, 0 .. 1.
};

/// Blur and bloom over a finished picture, as for a rewind: `{.blur = rewind.effect(), .bloom = rewind.effect()}`.
class EffectRenderer {
 public:
  static Result<EffectRenderer> create(Loader loader) noexcept;

  EffectRenderer(EffectRenderer&& other) noexcept;
  EffectRenderer& operator=(EffectRenderer&& other) noexcept;
  ~EffectRenderer();

  /// Replaces what the target holds. With no blur and no bloom it makes no GL call at all.
  /// Gives `graphics_failure`, and leaves the target as it was, when the driver refuses to copy it.
  Status draw(const Effects& effects, const Target& target) noexcept;

  /// As `Renderer::abandon`.
  void abandon() noexcept;

 private:
  struct State;
  explicit EffectRenderer(std::unique_ptr<State> state) noexcept;

  std::unique_ptr<State> state_;
};

}  // namespace spritepipe::gl
