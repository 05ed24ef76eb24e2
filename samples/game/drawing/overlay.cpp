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

void draw_hearts(sp::DrawList& list, const Assets& assets, const sp::action::Fighter& hero) {
  const int full = std::max(activity(assets.templates, hero).full_health, 1);
  const int halves = (10 * hero.health + full - 1) / full;
  for (int heart = 0; heart < 5; ++heart) {
    list.add(assets.heart, std::clamp(2 * (heart + 1) - halves, 0, 2), at(10 + 11 * heart, 13));
  }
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
  draw_hearts(list, assets, game.world.hero());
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
