#pragma once

#include <string>

#include "formats/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::commands::preview {

/// What drawing.js reads: the atlas's JSON, and the wardrobe. Things refer to each other by their places in its lists.
[[nodiscard]] formats::Json page_data(const Pack& pack, const std::string& title);

}  // namespace spritepipe::commands::preview
