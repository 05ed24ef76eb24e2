#include "drawing/scene.hpp"

#include <algorithm>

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

void draw_fighter(sp::DrawList& list, const Assets& assets, sp::action::Fighter fighter, bool flashes, float seen) {
  if (flashes) dye(assets.pack, fighter.character, {}, "flash");
  const auto alpha = static_cast<std::uint8_t>(255 * std::min(4 * seen, 1.0F));
  draw(list, assets.templates, fighter, {.tint = {255, 255, 255, alpha}});
  for (std::uint32_t i = 0; const auto arrow = missile(fighter, i); ++i) {
    const sp::Point place = on_screen(arrow->position);
    list.add(assets.arrow, 0, at(place.x, place.y + 2), {.mirrored = arrow->velocity.x < 0});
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
    draw_fighter(list, assets, world.fighters[i], world.tick < world.flashes_until[i], seen);
  }
  for (const auto& [playhead, place] : world.effects) {
    if (playhead.clip && !playhead.ended) list.add(playhead, at(place.x, place.y));
  }
}

}  // namespace demo
