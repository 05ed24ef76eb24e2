#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// Pairs of what and its value. They name things and never number them, so they compare between packs.
using Facts = std::vector<std::pair<std::string, std::string>>;

/// Of a sprite (less its pixels and durations), a palette, ramp, body, part or set.
[[nodiscard]] Facts facts_of(const Pack& pack, Kind kind, std::uint32_t index);

}  // namespace spritepipe::packs
