#pragma once

#include <random>
#include <vector>

#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"

namespace spritepipe::bench {

[[nodiscard]] action::Templates sample_templates();

/// The sample cast in two teams, seen from above, on a map that grows with their number. Each closes in on a rival and
/// attacks, and hits whoever else is near. The dead come back.
class Battle {
 public:
  Battle(const action::Templates& templates, std::uint32_t count);

  /// Thinks for all, and plays 20 ms.
  void tick();

  std::vector<action::Fighter> fighters;
  std::uint64_t hits = 0;

 private:
  [[nodiscard]] action::Intent think(const action::Fighter& fighter, const action::Fighter& rival);

  action::Templates templates_;
  action::Arena arena_;
  action::TileMap terrain_;
  std::vector<action::Inputs> moves_;
  std::vector<action::Intent> intents_;
  std::minstd_rand random_{1};
};

}  // namespace spritepipe::bench
