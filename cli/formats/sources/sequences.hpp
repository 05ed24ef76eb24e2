#pragma once

#include <vector>

#include "formats/sources.hpp"

namespace spritepipe::formats {

/// Joins images whose names differ only in a final number into one source each, in the order of their numbers.
/// `run_0`, `run_1` become `run`; `run/0`, `run/1` take their folder's name.
[[nodiscard]] std::vector<Source> joined_sequences(std::vector<Source> sources, model::Diagnostics& diagnostics);

}  // namespace spritepipe::formats
