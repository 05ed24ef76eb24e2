#pragma once

#include <string_view>

#include "base/bytes.hpp"

namespace spritepipe::build {

/// The content of a file that cli/CMakeLists.txt builds into the program, by its name without a folder.
[[nodiscard]] ByteView embedded_file(std::string_view name);

}  // namespace spritepipe::build
