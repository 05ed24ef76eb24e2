#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "model/sprite.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// Pairs of what and its value. They name things and never number them, so they compare between packs.
using Facts = std::vector<std::pair<std::string, std::string>>;

/// Of a sprite, less its pixels and durations. They are the same for a source and for what a pack stores of it.
/// `events` has those of each clip in words, and those of the whole timeline under the empty name.
[[nodiscard]] Facts facts_of(const model::Sprite& sprite, const std::map<std::string, std::string>& events = {});

/// Of a sprite (less its pixels and durations), a palette, ramp, body, part or set.
[[nodiscard]] Facts facts_of(const Pack& pack, Kind kind, std::uint32_t index);

}  // namespace spritepipe::packs
