#pragma once

#include <vector>

#include "formats/files.hpp"

namespace spritepipe::formats {

/// Throws model::Failure when `output` is one of `sources`, however either is spelt.
void refuse_to_overwrite(const Path& output, const std::vector<Path>& sources);

enum class OutputKind { palette, other };

/// Throws model::Failure if `output` is art, and of a kind that no earlier run can have left there. A forgotten name,
/// as in `-o *.aseprite`, must not cost a file.
void refuse_to_overwrite_art(const Path& output, OutputKind kind);

}  // namespace spritepipe::formats
