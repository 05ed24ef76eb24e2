#pragma once

#include "world.hpp"

namespace demo {

/// Moves on to the next chapter when it is due, and starts its cutscene.
void advance_story(const Assets& assets, World& world);

}  // namespace demo
