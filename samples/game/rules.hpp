#pragma once

// What makes this a role-playing game, and what the library leaves to it: items, armour, criticals and healing.

#include "controls.hpp"
#include "spritepipe/action/arena.hpp"
#include "world.hpp"

namespace demo {

/// The buttons as an intent, less those for items that the hero does not have.
[[nodiscard]] sp::action::Intent player_intent(const Assets& assets, const World& world, const Controls& controls);

/// The game's say in a hit, before it lands.
void judge(const World& world, sp::action::Strike& strike);

/// Uses up items, heals, and enrages the boss.
void apply_event(World& world, const sp::action::FighterEvent& event);

/// What a chest gives, besides its look.
void take_loot(const Assets& assets, sp::action::Fighter& hero, std::size_t chest);

}  // namespace demo
