#pragma once

#include <random>
#include <string>
#include <vector>

#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"

namespace spritepipe::testing {

/// Dummies that between them use every part of the system.
[[nodiscard]] const std::string& brawler_templates();

/// The same, and two more that use all that the extension tables hold.
[[nodiscard]] const std::string& veteran_templates();

/// Fighters of every template in a small room with steps, ladders and holds, under random intents. The dead come back.
/// It goes the same way with any compiler, and in whatever order `fighters` are put.
class Brawl {
 public:
  Brawl(const action::Templates& templates, action::View view, std::uint32_t seed, std::uint32_t count = 12);

  void step(Microseconds delta = Microseconds{20'000});
  [[nodiscard]] bool is_in_a_wall(const action::Fighter& fighter) const;

  action::Arena arena;
  std::vector<action::Fighter> fighters;

 private:
  [[nodiscard]] std::int32_t below(std::int32_t limit) { return static_cast<std::int32_t>(random_() / 7 % limit); }
  void change_mind(action::Intent& intent);

  action::View view_;
  action::TileMap terrain_;
  std::minstd_rand random_;
  int ticks_ = 0;
  std::vector<action::Intent> minds_;  // By id.
  std::vector<action::Intent> intents_;
};

}  // namespace spritepipe::testing
