#include "drawing/painter.hpp"

#include <algorithm>
#include <cmath>

#include "drawing/scene.hpp"

namespace demo {
namespace {

sp::Size seen_of(sp::Size target, float zoom) {
  const auto units = [&](int pixels) { return static_cast<int>(std::ceil(static_cast<float>(pixels) / zoom)); };
  return {units(target.width), units(target.height)};
}

}  // namespace

Painter::Painter(sp::gl::Loader loader, const sp::Pack& pack)
    : list_(pack),
      sprites_(need(sp::gl::Renderer::create(loader, pack), "OpenGL")),
      fog_(need(sp::gl::FogRenderer::create(loader), "OpenGL")),
      effects_(need(sp::gl::EffectRenderer::create(loader), "OpenGL")) {}

void Painter::paint(Game& game, const sp::gl::Target& target) {
  const int fits = std::min(target.size.width / least_view.width, target.size.height / least_view.height);
  const auto zoom = static_cast<float>(std::max(fits, 1));
  sprites_.reset_statistics();

  // The camera pulls back to make room for the crowd.
  paint_world(game, target, !game.shows_crowd ? zoom : zoom < 3 ? zoom / 3 : std::floor(zoom / 3));
  const float effect = game.time.effect();
  effects_.draw({.blur = 0.6F * effect, .bloom = 1.8F * effect, .radius = 3 * zoom, .threshold = 0.25F}, target);
  draw_overlay(list_, game, cost, seen_of(target.size, zoom));
  flush(target, {.zoom = zoom});

  cost = {sprites_.statistics().draw_calls, sprites_.statistics().quads};
}

void Painter::paint_world(Game& game, const sp::gl::Target& target, float zoom) {
  const auto [width, height] = seen_of(target.size, zoom);
  const int shake = game.world.tick < game.world.shakes_until && game.world.tick % 4 < 2 ? 1 : 0;
  const int middle =
      scene_camera(game.world.hero(), sp::action::pixels(game.world.camera_x, 0, 0)).x / sp::action::pixel;
  const int spare = level::size.width - width;
  const sp::Rect view{spare < 0 ? spare / 2 : std::clamp(middle - width / 2, 0, spare),
                      shake + (game.shows_crowd ? -32 : (least_view.height - height) / 2), width, height};
  const sp::Camera camera{static_cast<float>(view.x), static_cast<float>(view.y), zoom};

  const sp::Fog fog = game.fog();
  draw_scene(list_, game.assets, game.world, fog, view);
  flush(target, camera);
  fog_.draw(fog, target, camera);
  if (!game.shows_crowd) return;

  if (!crowd_) crowd_.emplace(game.assets.pack);
  const int top = level::size.height + 16;
  crowd_->draw(list_, {view.x, top, width, view.y + height - top - 36}, game.world.tick * tick_length);
  flush(target, camera);
}

void Painter::flush(const sp::gl::Target& target, const sp::Camera& camera) {
  sprites_.draw(list_, target, camera);
  list_.clear();
}

}  // namespace demo
