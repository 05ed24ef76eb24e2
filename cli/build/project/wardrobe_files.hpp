#pragma once

#include "build/project/file_finder.hpp"

namespace spritepipe::build {

/// Adds to the project a source for each file that one of the wardrobe's paths takes, in place of any plain source for
/// that file. Reports the files that nothing takes, and two files for one cell. Throws Failure.
void add_wardrobe_sources(const Files& files, FileFinder& finder, const model::WardrobePaths& wardrobe,
                          ProjectFile& file, Diagnostics& diagnostics);

}  // namespace spritepipe::build
