#pragma once

#include <cstdint>
#include <memory>

#include "spritepipe/fog.hpp"
#include "spritepipe/gl.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe::gl {

enum class FogMode : std::uint8_t {
  splat,     ///< Adds each viewer's disc into a one-channel texture. The cost follows the area revealed.
  fragment,  ///< Visits every viewer at every pixel. The reference.
  vertex,    ///< Visits every viewer at the vertices of a grid, and interpolates. Needs no texture to draw into.
};

struct FogOptions {
  FogMode mode = FogMode::splat;
  /// In vertex mode, the least number of cells across the narrowest fade band; 1 at the least.
  /// Where no grid is fine enough to have even one, the frame is splatted, so that no opening is lost.
  float cells_per_fade = 3;
};

/// Draws fog over a scene. It touches neither depth nor stencil.
class FogRenderer {
 public:
  static Result<FogRenderer> create(Loader loader, FogOptions options = {}) noexcept;

  FogRenderer(FogRenderer&& other) noexcept;
  FogRenderer& operator=(FogRenderer&& other) noexcept;
  ~FogRenderer();

  /// Call after the sprites, with their target and camera. Once it has met the scene's size, it allocates nothing.
  Status draw(const Fog& fog, const Target& target, const Camera& camera = {}) noexcept;

  /// The cells of the grid that vertex mode holds, or none. The grid is kept for as long as it suits the viewers.
  /// It is fixed to the world, with a vertex at the origin, and is one cell wider and taller than the target.
  [[nodiscard]] Size grid() const noexcept;

  /// As `Renderer::abandon`.
  void abandon() noexcept;

 private:
  struct State;
  explicit FogRenderer(std::unique_ptr<State> state) noexcept;

  std::unique_ptr<State> state_;
};

}  // namespace spritepipe::gl
