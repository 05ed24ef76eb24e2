#pragma once

#include "controls.hpp"
#include "world.hpp"

namespace demo {

// The player and the computer both drive fighters by intents, and by nothing else.

[[nodiscard]] sp::action::Intent player_intent(const sp::action::Templates& templates, const Controls& controls);

/// Goes for the nearest foe on its own floor. With none near, the hero's ally follows the hero.
[[nodiscard]] sp::action::Intent computer_intent(const sp::action::Templates& templates, const World& world,
                                                 const sp::action::Fighter& self);

}  // namespace demo
