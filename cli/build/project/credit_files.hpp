#pragma once

#include <vector>

#include "build/project_file.hpp"

namespace spritepipe::build {

/// Reads these tables, and gives each row to the items and sprites that it names. Throws Failure.
void add_credits(const Files& files, const std::vector<Path>& tables, ProjectFile& file, Diagnostics& diagnostics);

}  // namespace spritepipe::build
