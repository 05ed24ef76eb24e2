#pragma once

#include <string>
#include <vector>

#include "model/palette.hpp"

namespace spritepipe::tools::palette {

/// Lays `color` over the entries that `choices` pick, or over all when there are none. A choice is a name, a number
/// from 0, or a range such as 2-5. `file` is for messages. Throws Failure.
void overlay(model::Palette& palette, Color color, const std::vector<std::string>& choices, const std::string& file);

}  // namespace spritepipe::tools::palette
