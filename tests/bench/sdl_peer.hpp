#pragma once

#include <SDL.h>

#include <cstdint>
#include <span>
#include <vector>

#include "spritepipe/quad.hpp"

namespace spritepipe::bench {

/// SDL2's renderer on OpenGL, whose context is current for as long as this lives. It is handed finished quads in their
/// order, so it does none of the animating, listing and sorting. A tint stands in for each palette.
class SdlPeer {
 public:
  explicit SdlPeer(Size screen);
  SdlPeer(const SdlPeer&) = delete;
  SdlPeer& operator=(const SdlPeer&) = delete;
  ~SdlPeer();

  /// The usual way: one `SDL_RenderCopyExF` a quad, which SDL batches.
  void draw_copies(std::span<const Quad> quads);
  /// The quickest way: the quads become vertices in a buffer that is kept, for one call of `SDL_RenderGeometry`.
  void draw_geometry(std::span<const Quad> quads);

  /// Whether the two ways give one picture, and not an empty one.
  [[nodiscard]] bool both_ways_agree(std::span<const Quad> quads);

 private:
  /// Reads the picture, and then clears it.
  [[nodiscard]] std::vector<std::uint32_t> take_picture();

  Size screen_;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* atlas_ = nullptr;
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace spritepipe::bench
