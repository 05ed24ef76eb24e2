#pragma once

#include <string_view>

#include "formats/files.hpp"

namespace spritepipe::commands {

/// The content of a file that cli/CMakeLists.txt builds into the program, by its name without a folder.
[[nodiscard]] formats::ByteView embedded_file(std::string_view name);

}  // namespace spritepipe::commands
