#pragma once

#include <array>
#include <bitset>
#include <string_view>

namespace demo {

enum Button {
  left,
  right,
  up,
  down,
  jump,
  attack,
  special,
  roll,
  block,
  sprint,
  rewind,
  hair,
  skin,
  crowd,
  heal,
  flask,
  swap
};

/// As scripts spell them. Those that a template knows as inputs drive the hero.
inline constexpr auto button_names =
    std::to_array<std::string_view>({"left", "right", "up", "down", "jump", "attack", "special", "roll", "block",
                                     "sprint", "rewind", "hair", "skin", "crowd", "heal", "throw", "swap"});

/// What the player holds during one tick, whether on a keyboard, on a pad or in a script.
struct Controls {
  std::bitset<button_names.size()> held;
  float stick_x = 0;
  float stick_y = 0;
};

}  // namespace demo
