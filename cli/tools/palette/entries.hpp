#pragma once

#include <string>
#include <vector>

#include "model/color_change.hpp"
#include "model/palette.hpp"

namespace spritepipe::tools::palette {

/// Changes the entries that `choices` pick, or all when there are none. A choice is a name, a number from 0, or a range
/// such as 2-5. `file` is for messages. Throws Failure.
void change_entries(model::Palette& palette, const std::vector<std::string>& choices, const std::string& file,
                    const model::ColorChange& change);

}  // namespace spritepipe::tools::palette
