#pragma once

#include <string>
#include <vector>

#include "base/path.hpp"

namespace spritepipe::formats {

/// A rule that Make, Ninja and CMake read. Each input also gets an empty rule, so that Make survives its removal.
[[nodiscard]] std::string depfile_text(const Path& output, const std::vector<Path>& files,
                                       const std::vector<Path>& folders);

}  // namespace spritepipe::formats
