#include "drawing/overlay.hpp"

#include <algorithm>

#include "drawing/scene.hpp"

namespace demo {
namespace {

constexpr sp::Color gold{255, 214, 110, 255};
constexpr sp::Color grey{190, 190, 210, 255};

int width_of(const Assets& assets, std::string_view text) {
  int width = 0;
  for (const char letter : text) {
    const auto glyph = assets.pack.slice(assets.font, "glyph", letter - ' ');
    width += glyph ? glyph->bounds.width + 1 : 0;
  }
  return width;
}

// Writes capitals from `x` on, and returns where they end.
int write(sp::DrawList& list, const Assets& assets, std::string_view text, int x, int y, sp::Color color) {
  for (const char& letter : text) {
    sp::Placement place = at(x + 3, y);
    place.tint = color;
    list.add(assets.font, letter - ' ', place);
    x += width_of(assets, {&letter, 1});
  }
  return x;
}

void draw_hearts(sp::DrawList& list, const Assets& assets, const sp::action::Fighter& fighter, sp::Point first) {
  constexpr int health_a_heart = 20;
  const int halves = (2 * fighter.health + health_a_heart - 1) / health_a_heart;
  for (int heart = 0; heart * health_a_heart < fighter.stats.full_health; ++heart) {
    list.add(assets.heart, std::clamp(2 * (heart + 1) - halves, 0, 2), at(first.x + 11 * heart, first.y));
  }
}

void draw_story(sp::DrawList& list, const Assets& assets, const World& world, sp::Size view) {
  const auto centred = [&](std::string_view text, int y, sp::Color color) {
    write(list, assets, text, (view.width - width_of(assets, text)) / 2, y, color);
  };
  if (world.chapter == Chapter::meeting) centred("THE WARLORD", view.height - 62, gold);
  if (world.chapter == Chapter::duel) draw_hearts(list, assets, world.boss(), {view.width / 2 - 60, view.height - 58});
  if (world.chapter != Chapter::ending) return;
  const auto alpha = static_cast<std::uint8_t>(std::min(4 * (world.tick - world.chapter_began), 255U));
  centred("THE WARLORD HAS FALLEN", view.height - 68, {grey.r, grey.g, grey.b, alpha});
  centred("THE END", view.height - 54, {gold.r, gold.g, gold.b, alpha});
}

void draw_controls(sp::DrawList& list, const Assets& assets, sp::Size view) {
  constexpr std::array<std::array<std::string_view, 2>, 9> controls{{{"WASD", "MOVE"},
                                                                     {"SPACE", "JUMP"},
                                                                     {"J", "COMBO"},
                                                                     {"K", "WHIRL"},
                                                                     {"L", "ROLL"},
                                                                     {"R", "REWIND"},
                                                                     {"1", "HAIR"},
                                                                     {"2", "SKIN"},
                                                                     {"3", "CROWD"}}};
  int x = view.width / 2 - 172;
  for (const auto& [key, meaning] : controls) {
    x = write(list, assets, key, x, view.height - 4, gold);
    x = write(list, assets, meaning, x + 3, view.height - 4, grey) + 9;
  }
}

}  // namespace

void draw_overlay(sp::DrawList& list, const Game& game, FrameCost cost, sp::Size view) {
  const Assets& assets = game.assets;
  const World& world = game.world;
  draw_hearts(list, assets, world.hero(), {10, 13});
  int x = 3;
  for (const auto& [key, meaning] : {std::pair{"H", "HEAL " + std::to_string(world.potions)},
                                     {"U", "THROW " + std::to_string(world.flasks)},
                                     {"Q", "SWAP"}}) {
    x = write(list, assets, key, x, 23, gold);
    x = write(list, assets, meaning, x + 3, 23, grey) + 6;
  }
  draw_story(list, assets, world, view);
  draw_controls(list, assets, view);

  const std::uint64_t seconds = (game.history.tick() - game.history.oldest()) / tick_rate;
  const std::string figures = std::to_string(cost.quads) + " QUADS IN " + std::to_string(cost.draw_calls) +
                              " DRAW CALLS   " + std::to_string(seconds) + " S OF HISTORY IN " +
                              std::to_string(game.history.bytes() / 1024) + " KB";
  write(list, assets, figures, view.width - 5 - width_of(assets, figures), 11, grey);

  std::string_view notice = game.world.hero().health <= 0 ? "HOLD R TO REWIND" : "";
  if (game.time.active()) notice = game.time.at_oldest() ? "NOTHING OLDER" : "<< REWIND";
  write(list, assets, notice, (view.width - width_of(assets, notice)) / 2, view.height - 20, gold);
}

}  // namespace demo
