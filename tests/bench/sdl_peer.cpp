#include "bench/sdl_peer.hpp"

#include <algorithm>
#include <random>
#include <string>

#include "bench/harness.hpp"

namespace spritepipe::bench {
namespace {

constexpr int atlas_side = 2048;
constexpr int atlas_pitch = atlas_side * sizeof(std::uint32_t);

SDL_Color tint_of(const Quad& quad) { return {static_cast<Uint8>(quad.palette), 255, 255, 255}; }

}  // namespace

SdlPeer::SdlPeer(Size screen) : screen_(screen) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  const bool started =
      SDL_Init(SDL_INIT_VIDEO) == 0 &&
      SDL_CreateWindowAndRenderer(screen.width, screen.height, SDL_WINDOW_OPENGL, &window_, &renderer_) == 0;
  require(started, std::string("SDL: ") + SDL_GetError());
  atlas_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, atlas_side, atlas_side);
  SDL_SetTextureBlendMode(atlas_, SDL_BLENDMODE_BLEND);
}

SdlPeer::~SdlPeer() { SDL_Quit(); }

void SdlPeer::draw_copies(std::span<const Quad> quads) {
  for (const Quad& quad : quads) {
    const SDL_Rect source{quad.u, quad.v, quad.width, quad.height};
    const SDL_FRect target{quad.x, quad.y, static_cast<float>(quad.width), static_cast<float>(quad.height)};
    const SDL_Color tint = tint_of(quad);
    SDL_SetTextureColorMod(atlas_, tint.r, tint.g, tint.b);
    SDL_RenderCopyExF(renderer_, atlas_, &source, &target, 0, nullptr,
                      (quad.flags & Quad::flip_x) != 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
  }
  require(SDL_RenderFlush(renderer_) == 0, "SDL did not draw");
}

void SdlPeer::draw_geometry(std::span<const Quad> quads) {
  // The indices are the same on every frame, so they are made once.
  for (std::size_t quad = indices_.size() / 6; quad < quads.size(); ++quad) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) indices_.push_back(static_cast<int>(4 * quad) + corner);
  }
  vertices_.resize(4 * quads.size());
  SDL_Vertex* corners = vertices_.data();
  constexpr float texel = 1.0F / atlas_side;
  for (const Quad& quad : quads) {
    const float right = quad.x + static_cast<float>(quad.width);
    const float bottom = quad.y + static_cast<float>(quad.height);
    // Arithmetic and not a branch, since half of the crowd faces each way at random.
    const int flip = (quad.flags & Quad::flip_x) != 0 ? 1 : 0;
    const float u_left = static_cast<float>(quad.u + flip * quad.width) * texel;
    const float u_right = static_cast<float>(quad.u + (1 - flip) * quad.width) * texel;
    const float v_top = static_cast<float>(quad.v) * texel;
    const float v_bottom = static_cast<float>(quad.v + quad.height) * texel;
    const SDL_Color tint = tint_of(quad);
    corners[0] = {{quad.x, quad.y}, tint, {u_left, v_top}};
    corners[1] = {{right, quad.y}, tint, {u_right, v_top}};
    corners[2] = {{quad.x, bottom}, tint, {u_left, v_bottom}};
    corners[3] = {{right, bottom}, tint, {u_right, v_bottom}};
    corners += 4;
  }
  const int queued = SDL_RenderGeometry(renderer_, atlas_, vertices_.data(), static_cast<int>(vertices_.size()),
                                        indices_.data(), static_cast<int>(6 * quads.size()));
  require(queued == 0 && SDL_RenderFlush(renderer_) == 0, "SDL did not draw");
}

bool SdlPeer::both_ways_agree(std::span<const Quad> quads) {
  // With noise in the atlas, a quad that is misplaced or flipped the wrong way shows.
  std::vector<std::uint32_t> noise(static_cast<std::size_t>(atlas_side) * atlas_side);
  std::mt19937 random(3);
  for (std::uint32_t& pixel : noise) pixel = static_cast<std::uint32_t>(random());
  SDL_UpdateTexture(atlas_, nullptr, noise.data(), atlas_pitch);

  SDL_RenderClear(renderer_);
  const std::vector<std::uint32_t> empty = take_picture();
  draw_geometry(quads);
  const std::vector<std::uint32_t> by_geometry = take_picture();
  draw_copies(quads);
  return by_geometry != empty && by_geometry == take_picture();
}

std::vector<std::uint32_t> SdlPeer::take_picture() {
  std::vector<std::uint32_t> picture(static_cast<std::size_t>(screen_.width) * screen_.height);
  const int pitch = screen_.width * static_cast<int>(sizeof(std::uint32_t));
  SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, picture.data(), pitch);
  SDL_RenderClear(renderer_);
  return picture;
}

}  // namespace spritepipe::bench
