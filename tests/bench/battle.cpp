#include "bench/battle.hpp"

#include <array>
#include <cmath>

#include "bench/harness.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench {

action::Templates sample_templates() {
  const Result<action::Templates> templates = action::Templates::open(baked(testing::repository_path("samples")));
  require(static_cast<bool>(templates), "the sample templates open");
  return *templates;
}

Battle::Battle(const action::Templates& templates, std::uint32_t count)
    : templates_(templates), arena_(templates, action::View::top_down), intents_(count) {
  constexpr std::array cast{"hero", "skeleton", "soldier", "hero", "archer", "soldier"};
  constexpr int tiles_apart = 2;
  const int across = static_cast<int>(std::ceil(std::sqrt(count) / 2)) * 2;
  const std::string row(static_cast<std::size_t>((across + 1) * tiles_apart), ' ');
  terrain_ = {action::View::top_down, 16, std::vector<std::string_view>(row.size(), row)};
  for (std::uint32_t id = 0; id < count; ++id) {
    const int place = static_cast<int>(id);
    const action::Vec3 position = terrain_.place(1 + place % across * tiles_apart, 1 + place / across * tiles_apart);
    fighters.push_back(*make_fighter(templates, cast[id % cast.size()], {id, 1 + id % 2, position}));
  }
  for (const char* name : {"attack", "attack", "attack", "attack", "attack", "special", "roll", "jump"}) {
    moves_.push_back(templates.input(name));
  }
}

action::Intent Battle::think(const action::Fighter& fighter, const action::Fighter& rival) {
  const action::Vec3 way = rival.body.position - fighter.body.position;
  const bool near = std::abs(way.x) + std::abs(way.y) < 24 * action::pixel;
  const auto roll = random_() / 16 % (8 * moves_.size());
  return {.pressed = near && roll < moves_.size() ? moves_[roll] : 0,
          .target = rival.body.position,
          .move = near ? action::Stick{} : action::towards(fighter.body.position, rival.body.position),
          .focus = action::Focus::lock};
}

void Battle::tick() {
  for (std::size_t place = 0; place < fighters.size(); ++place) {
    action::Fighter& fighter = fighters[place];
    // Heroes have no AI of their own, so they stand in for players.
    if (place % 3 == 0) intents_[place] = think(fighter, fighters[(place ^ 1) % fighters.size()]);
    if (fighter.health == 0 && random_() % 50 == 0) fighter.health = fighter.stats.full_health;
  }
  if (arena_.think(fighters, intents_, terrain_, Microseconds{20'000}) != Status::ok) require(false, "the AI thinks");
  if (arena_.step(fighters, intents_, terrain_, Microseconds{20'000}) != Status::ok) require(false, "a tick is played");
  for (const action::FighterEvent& event : arena_.events()) hits += event.type == action::EventType::damaged ? 1 : 0;
}

}  // namespace spritepipe::bench
