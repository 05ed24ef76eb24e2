#pragma once

#include <string>

#include "spritepipe/pack.hpp"

namespace spritepipe::tools::preview {

/// One web page that holds the pack and its player. `file` is the pack's, for the title and messages. Throws Failure.
[[nodiscard]] std::string page_for(const Pack& pack, const std::string& file);

}  // namespace spritepipe::tools::preview
