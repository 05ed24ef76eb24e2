#pragma once

#include <vector>

#include "spritepipe/character.hpp"

namespace spritepipe::bench {

/// Characters with a random part in every slot, each at its own moment of a random animation.
[[nodiscard]] std::vector<Character> random_extras(const Pack& pack, std::size_t count);

}  // namespace spritepipe::bench
