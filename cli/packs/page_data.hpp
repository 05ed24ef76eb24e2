#pragma once

#include <string>

#include "base/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// What drawing.js reads: the atlas's JSON, and the wardrobe. Things refer to each other by their indices in its lists.
[[nodiscard]] Json page_data(const Pack& pack, const std::string& title);

}  // namespace spritepipe::packs
