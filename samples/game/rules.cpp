#include "rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace demo {

using namespace sp::action;

namespace {

constexpr std::size_t armour_chest = 0;
constexpr std::size_t hammer_chest = 1;

}  // namespace

Intent player_intent(const Assets& assets, const World& world, const Controls& controls) {
  auto held = controls.held;
  if (world.potions == 0) held.reset(heal);
  if (world.flasks == 0) held.reset(flask);
  if (world.chests[hammer_chest].opened_at == 0) held.reset(swap);
  const auto axis = [&](Button less, Button more) { return (held[more] ? 1.0F : 0.0F) - (held[less] ? 1.0F : 0.0F); };
  Intent intent{.move = stick(controls.stick_x + axis(left, right), controls.stick_y + axis(up, down))};
  for (std::size_t button = 0; button < button_names.size(); ++button) {
    if (held[button]) intent.held |= assets.templates.input(button_names[button]);
  }
  // The hero eyes a chest that is near, and reaches for it at the last step.
  for (const Chest& chest : world.chests) {
    const sp::Point feet = on_screen(world.hero().body.position);
    const int distance = std::abs(feet.x - chest.place.x) + 2 * std::abs(feet.y - chest.place.y);
    if (chest.opened_at != 0 || distance > 48) continue;
    intent.focus = distance < 24 ? Focus::reach : Focus::look;
    intent.target = pixels(chest.place.x, 0, 12 - chest.place.y);
  }
  return intent;
}

void judge(const World& world, Strike& strike) {
  // Chance comes from the world alone, so that a rewind brings the same luck again.
  const bool is_critical = strike.attacker == world.hero().id && (world.tick * 2654435761U >> 16) % 6 == 0;
  if (is_critical) strike.damage *= 2;
  if (strike.victim == world.hero().id && world.chests[armour_chest].opened_at != 0) {
    strike.damage = strike.damage * 3 / 4;
    // Arrows glance off plate without breaking the hero's stride.
    if (strike.attack == "shoot") strike.flinches = false;
  }
}

void apply_event(World& world, const FighterEvent& event) {
  Fighter& fighter = world.fighters[event.fighter];
  if (event.type == EventType::frame && event.name == "drink") {
    world.potions -= std::min(world.potions, 1U);
    fighter.health = std::min(fighter.health + 45, fighter.stats.full_health);
    world.marks[event.fighter].healed = world.tick;
  }
  const bool lets_fly = event.type == EventType::phase_changed && event.value == static_cast<int>(Phase::active);
  if (lets_fly && event.name == "throw") world.flasks -= std::min(world.flasks, 1U);
  if (event.type == EventType::damaged && &fighter == &world.boss() && 2 * fighter.health < fighter.stats.full_health) {
    fighter.stats.speed = 150;
    fighter.stats.attack_rate = 140;
  }
}

void take_loot(const Assets& assets, Fighter& hero, std::size_t chest) {
  if (chest == hammer_chest) {
    set_state(assets.templates, hero, "hammer", true);
  } else if (chest != armour_chest) {
    hero.stats.damage = 150;
    hero.health = hero.stats.full_health = 150;
  }
}

}  // namespace demo
