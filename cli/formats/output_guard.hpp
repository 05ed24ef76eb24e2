#pragma once

#include <vector>

#include "formats/files.hpp"

namespace spritepipe::formats {

/// Throws model::Failure when `output` is one of `sources`, however either is spelt.
void refuse_to_overwrite(const Path& output, const std::vector<Path>& sources);

}  // namespace spritepipe::formats
