#include "drawing/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace demo {
namespace {

void draw_clip(sp::DrawList& list, sp::ClipId clip, sp::Microseconds time, const sp::Placement& placement) {
  sp::Playhead playhead;
  play(list.pack(), playhead, clip);
  seek(list.pack(), playhead, time);
  list.add(playhead, placement);
}

void draw_tiles(sp::DrawList& list, const Assets& assets, const World& world, sp::Rect view) {
  using level::tile;
  for (int row = view.y / tile - 1; row * tile < view.y + view.height + tile; ++row) {
    for (int column = view.x / tile - 1; column * tile < view.x + view.width; ++column) {
      const sp::Placement place = at(column * tile + tile / 2, (row + 1) * tile);
      for (const std::string_view look : level::looks(column, row)) {
        const sp::ClipId tag = look.empty() ? sp::ClipId{} : assets.pack.find_clip(assets.tiles, look);
        if (tag) list.add(assets.tiles, assets.pack.clip(tag).from, place);
      }
      if (level::at(column, row) == 't') draw_clip(list, assets.torch, (world.tick + column) * tick_length, place);
    }
  }
}

// 1 at that tick, and down to 0 over some more.
float fading(const World& world, std::uint32_t since, float ticks) {
  return since == 0 ? 0 : std::max(1 - static_cast<float>(world.tick - since) / ticks, 0.0F);
}

std::uint8_t alpha_of(float share) { return static_cast<std::uint8_t>(255 * std::min(share, 1.0F)); }

sp::Placement effects_of(const World& world, const sp::action::Fighter& fighter, float seen) {
  const Marks& marks = world.marks[fighter.id];
  sp::Placement placement{.tint = {255, 255, 255, alpha_of(4 * seen)}};
  const float squash = 0.18F * fading(world, marks.landed, 6);
  placement.transform = {.scale_x = 1 + squash, .scale_y = 1 - squash};
  const float hurt = fading(world, marks.hurt, 7);
  placement.effects.flash = hurt > 0 ? sp::Color{255, 255, 255, alpha_of(1.5F * hurt)}
                                     : sp::Color{120, 255, 140, alpha_of(0.7F * fading(world, marks.healed, 25))};
  if (fighter.body.grounded != 0) placement.effects.shadow = {.color = {0, 0, 0, 90}, .height = -0.12F, .lean = 0.2F};
  if (fighter.stats.attack_rate > 100 && fighter.health > 0) placement.effects.outline = {255, 70, 50, 255};
  // A foe lies for two seconds, and then crumbles over one.
  if (fighter.team != world.hero().team && marks.died != 0) {
    placement.effects.dissolve = 1 - std::min(3 * fading(world, marks.died, 3 * tick_rate), 1.0F);
  }
  return placement;
}

void draw_missiles(sp::DrawList& list, const Assets& assets, const World& world, const sp::action::Fighter& fighter) {
  for (std::uint32_t i = 0; const auto flying = missile(fighter, i); ++i) {
    const sp::Point place = on_screen(flying->position);
    const bool is_flask = missile_kind(assets.templates, fighter, i) == "flask";
    const auto heading = std::atan2(static_cast<float>(-flying->velocity.h), static_cast<float>(flying->velocity.x));
    sp::Placement placement = at(place.x, place.y);
    placement.transform.angle =
        is_flask ? static_cast<float>(world.tick % 15 * 24) : heading * 180 / std::numbers::pi_v<float>;
    list.add(is_flask ? assets.flask : assets.arrow, 0, placement);
  }
}

}  // namespace

void draw_scene(sp::DrawList& list, const Assets& assets, const World& world, const sp::Fog& fog, sp::Rect view) {
  draw_tiles(list, assets, world, view);
  for (const auto& [place, opened_at] : world.chests) {
    if (opened_at != 0) {
      const std::uint32_t open_for = world.tick - opened_at;
      draw_clip(list, assets.chest, open_for * tick_length, at(place.x, place.y + 1));
    } else {
      list.add(assets.pack.clip(assets.chest).sprite, 0, at(place.x, place.y + 1));
      draw_clip(list, assets.glint, world.tick * tick_length, at(place.x + 6, place.y - 8));
    }
  }
  // The hero is the first, and belongs in front.
  for (std::size_t i = world.fighters.size(); i-- > 0;) {
    // Ground that is only remembered does not show who stands on it now.
    const sp::Point feet = on_screen(world.fighters[i].body.position);
    const float seen = visibility(fog, static_cast<float>(feet.x), static_cast<float>(feet.y - 16));
    draw(list, assets.templates, world.fighters[i], effects_of(world, world.fighters[i], seen));
    draw_missiles(list, assets, world, world.fighters[i]);
  }
  for (const Effect& effect : world.effects) {
    sp::Placement placement = at(effect.place.x, effect.place.y);
    placement.scale = static_cast<std::uint8_t>(effect.size);
    placement.blend = effect.glows != 0 ? sp::BlendMode::add : sp::BlendMode::normal;
    if (effect.playhead.clip && !effect.playhead.ended) list.add(effect.playhead, placement);
  }
}

}  // namespace demo
