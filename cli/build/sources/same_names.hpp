#pragma once

#include <vector>

#include "build/sources.hpp"

namespace spritepipe::build {

/// Sorts sources by name, and leaves one of each. Of files side by side, an .aseprite file stands for the pictures that
/// were saved from it, and an export, a sequence or the better kind of picture is chosen with a warning. Any other two
/// sources of one name are an error.
void keep_one_of_each_name(const Files& files, std::vector<Source>& sources, Diagnostics& diagnostics);

}  // namespace spritepipe::build
