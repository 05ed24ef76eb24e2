#pragma once

#include <vector>

#include "build/sources.hpp"

namespace spritepipe::build {

/// Joins images whose names differ only in a final number into one source each, in the order of their numbers.
/// `run_0`, `run_1` become `run`; `run/0`, `run/1` take their folder's name.
[[nodiscard]] std::vector<Source> joined_sequences(const Files& files, std::vector<Source> sources,
                                                   Diagnostics& diagnostics);

}  // namespace spritepipe::build
