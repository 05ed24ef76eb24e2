#pragma once

#include <filesystem>
#include <vector>

#include "controls.hpp"

namespace demo {

/// The controls for each tick. Each line of the file is a number of ticks and the buttons held during them, as in
/// `25 right jump`; `#` starts a comment. Throws, naming the line, at anything else.
[[nodiscard]] std::vector<Controls> read_script(const std::filesystem::path& file);

}  // namespace demo
