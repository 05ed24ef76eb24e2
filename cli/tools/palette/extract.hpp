#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/files.hpp"
#include "model/palette.hpp"

namespace spritepipe::tools::palette {

enum class Order { first_seen, darkest_first, commonest_first };

/// The visible colours of pictures, .aseprite files and folders of them. Throws Failure.
[[nodiscard]] model::Palette extract(const Files& files, const std::vector<std::string>& inputs, Order order,
                                     Diagnostics& diagnostics);

}  // namespace spritepipe::tools::palette
