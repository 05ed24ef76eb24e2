#include "painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sdl2_sample {

using namespace spritepipe;

namespace {

// All that a renderer has to know about a pack's texels.
void expand(const Pages& pages, std::span<const Color> palette, const Quad& quad, std::vector<Color>& pixels) {
  const unsigned bits = 1U << quad.depth_log2();
  pixels.clear();
  for (unsigned y = 0; y < quad.height; ++y) {
    const auto row = pages.texels.subspan((std::size_t{quad.page} * pages.height + quad.v + y) * pages.width + quad.u);
    for (unsigned x = 0; x < quad.width; ++x) {
      const unsigned bit = ((quad.flags & Quad::flip_x) != 0 ? quad.width - 1 - x : x) * bits;
      const unsigned word = row[bit / 8] | (bits == 16 ? row[bit / 8 + 1] << 8 : 0);
      const unsigned index = word >> bit % 8 & ((1U << bits) - 1);
      pixels.push_back(index < palette.size() ? palette[index] : Color{});
    }
  }
}

}  // namespace

Painter::Painter(SDL_Renderer* renderer, int cache_side)
    : renderer_(renderer),
      cache_side_(std::max(cache_side, 256)),
      cache_(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, cache_side_, cache_side_),
             SDL_DestroyTexture) {}

SDL_Rect Painter::make_room(int width, int height) {
  if (shelf_.w + width > cache_side_) shelf_ = {0, shelf_.y + shelf_.h, 0, 0};
  if (shelf_.y + height > cache_side_) {
    places_.clear();
    shelf_ = {};
  }
  const SDL_Rect place{shelf_.w, shelf_.y, width, height};
  shelf_.w += width;
  shelf_.h = std::max(shelf_.h, height);
  return place;
}

SDL_Rect Painter::cached(const DrawList& list, const Quad& quad) {
  // The key holds the colours themselves, because a place in the LUT can come to mean others.
  const std::span<const Color> palette = list.lut().subspan(quad.palette, quad.last_index + 1U);
  const std::array<Uint16, 6> piece{quad.page, quad.u, quad.v, quad.width, quad.height, quad.flags};
  key_.assign(reinterpret_cast<const char*>(piece.data()), sizeof piece);
  key_.append(reinterpret_cast<const char*>(palette.data()), palette.size_bytes());
  if (const auto found = places_.find(key_); found != places_.end()) return found->second;

  const SDL_Rect place = make_room(quad.width, quad.height);
  expand(list.pack().pages(), palette, quad, pixels_);
  check(SDL_UpdateTexture(cache_.get(), &place, pixels_.data(), quad.width * 4));
  return places_[key_] = place;
}

void Painter::draw_quad(const DrawList& list, const Quad& quad, const Camera& camera, Uint8 alpha) {
  const SDL_Rect from = cached(list, quad);
  const float pixel = camera.zoom * static_cast<float>(quad.scale);
  const SDL_FRect to{std::round((quad.x - camera.x) * camera.zoom), std::round((quad.y - camera.y) * camera.zoom),
                     static_cast<float>(from.w) * pixel, static_cast<float>(from.h) * pixel};
  const SDL_FPoint corner{};
  SDL_SetTextureColorMod(cache_.get(), quad.tint.r, quad.tint.g, quad.tint.b);
  SDL_SetTextureAlphaMod(cache_.get(), alpha);
  check(SDL_RenderCopyExF(renderer_, cache_.get(), &from, &to, quad.angle * 360.0 / 65536, &corner, SDL_FLIP_NONE));
}

// Flattens the parts first, so that the body does not show through its armour.
void Painter::draw_faded(const DrawList& list, std::span<const Quad> group, const Camera& camera) {
  SDL_Rect view{};
  SDL_Rect held{};
  SDL_RenderGetViewport(renderer_, &view);
  if (layer_) SDL_QueryTexture(layer_.get(), nullptr, nullptr, &held.w, &held.h);
  if (held.w != view.w || held.h != view.h) {
    layer_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, view.w, view.h));
  }
  SDL_Texture* const target = SDL_GetRenderTarget(renderer_);
  check(SDL_SetTextureBlendMode(layer_.get(), SDL_BLENDMODE_BLEND));
  if (failed_) return;

  check(SDL_SetRenderTarget(renderer_, layer_.get()));
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 0);
  check(SDL_RenderClear(renderer_));
  for (const Quad& quad : group) draw_quad(list, quad, camera, 255);
  check(SDL_SetRenderTarget(renderer_, target));
  SDL_SetTextureAlphaMod(layer_.get(), group.front().tint.a);
  check(SDL_RenderCopy(renderer_, layer_.get(), nullptr, nullptr));
}

bool Painter::draw(const DrawList& list, const Camera& camera) {
  failed_ = false;
  check(SDL_SetTextureBlendMode(cache_.get(), SDL_BLENDMODE_BLEND));
  if (list.pack().pages().texels.empty() && !list.quads().empty())
    check(SDL_SetError("%s", describe(Status::no_pixels)));
  for (std::span<const Quad> rest = list.quads(); !rest.empty() && !failed_;) {
    const std::span<const Quad> group = rest.first(rest.front().group_above + 1U);
    if (group.size() == 1) {
      draw_quad(list, group.front(), camera, group.front().tint.a);
    } else {
      draw_faded(list, group, camera);
    }
    rest = rest.subspan(group.size());
  }
  return !failed_;
}

}  // namespace sdl2_sample
