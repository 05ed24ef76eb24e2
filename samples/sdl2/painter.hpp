#pragma once

#include <SDL.h>

#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "spritepipe/draw_list.hpp"

namespace sdl2_sample {

/// Draws the lists of one pack through SDL's renderer. That has no shaders to look colours up with, so each piece is
/// expanded to RGBA the first time that it is seen in a palette, and kept in a texture that starts afresh when full.
class Painter {
 public:
  /// `renderer` must outlive it. `cache_side` is 256 at the least, which holds the largest piece.
  explicit Painter(SDL_Renderer* renderer, int cache_side = 2048);

  /// False when SDL fails, which SDL_GetError explains.
  [[nodiscard]] bool draw(const spritepipe::DrawList& list, const spritepipe::Camera& camera = {});

 private:
  using Texture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;

  SDL_Rect cached(const spritepipe::DrawList& list, const spritepipe::Quad& quad);
  SDL_Rect make_room(int width, int height);
  void draw_quad(const spritepipe::DrawList& list, const spritepipe::Quad& quad, const spritepipe::Camera& camera,
                 Uint8 alpha);
  void draw_faded(const spritepipe::DrawList& list, std::span<const spritepipe::Quad> group,
                  const spritepipe::Camera& camera);
  void check(int result) { failed_ = failed_ || result != 0; }

  SDL_Renderer* renderer_;
  int cache_side_;
  Texture cache_;
  Texture layer_{nullptr, SDL_DestroyTexture};
  std::unordered_map<std::string, SDL_Rect> places_;
  SDL_Rect shelf_{};  // The row that is being filled; `w` is how much of it is used.
  std::string key_;
  std::vector<spritepipe::Color> pixels_;
  bool failed_ = false;
};

}  // namespace sdl2_sample
