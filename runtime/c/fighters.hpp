#pragma once

// What the arena's calls and the fighter's share.

#include <memory>
#include <optional>
#include <vector>

#include "c/convert.hpp"
#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "spritepipe/c/action.h"

namespace spritepipe::c {

class GameTerrain;

struct ArenaObject : Object {
  static constexpr char kind[] = "arena";
  ArenaObject(const action::Templates& opened, action::View seen)
      : Object(kind), templates(opened), view(seen), arena(opened, seen) {}

  action::Templates templates;
  action::View view;
  action::Arena arena;
  action::TileMap map;
  // Working memory. A C fighter has room to spare, so a step works on copies.
  std::vector<action::Fighter> fighters;
  std::vector<action::Blow> blows;
  std::vector<spp_fighter_event> events;
  std::vector<spp_cue> cues;
  // The tick under way.
  std::vector<action::Intent> intents;
  std::shared_ptr<GameTerrain> game_terrain;
  std::optional<std::span<spp_fighter>> stepped;  // The game's own array.
  std::span<action::Strike> strikes;
  std::vector<spp_strike> shown_strikes;
};

[[nodiscard]] inline action::Vec3 from_c(spp_vec3 vector) { return {vector.x, vector.y, vector.h}; }
[[nodiscard]] inline spp_vec3 to_c(action::Vec3 vector) { return {vector.x, vector.y, vector.h}; }
[[nodiscard]] inline spp_box to_c(const action::Box& box) { return {to_c(box.low), to_c(box.high)}; }
[[nodiscard]] inline action::Box from_c(const spp_box& box) { return {from_c(box.low), from_c(box.high)}; }

// Fails the call for a fighter that is zeroed, or of another pack than the arena's.
[[nodiscard]] action::Fighter load_fighter(Call& call, const spp_fighter* fighter, const ArenaObject* arena);
void store_fighter(const action::Fighter& state, spp_fighter& fighter);

}  // namespace spritepipe::c
