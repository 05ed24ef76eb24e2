#pragma once

#include "base/files.hpp"

namespace spritepipe::build {

/// Whether a file that a project reads as a palette is art as well: a sheet or a drawing, and no chart of swatches.
[[nodiscard]] bool is_art_too(const Files& files, const Path& path);

}  // namespace spritepipe::build
