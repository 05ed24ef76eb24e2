#pragma once

#include <optional>
#include <string>
#include <vector>

namespace spritepipe::bench {

struct Cost {
  double cpu_seconds = 0;  ///< User and system.
  double wall_seconds = 0;
  double peak_mib = 0;
};

/// The run with the least CPU time, of a program found on the PATH. Nothing if it is not installed or fails.
[[nodiscard]] std::optional<Cost> cost_of(const std::vector<std::string>& command, int rounds = 1);

/// The same for `spritepipe` with these arguments. Throws if it fails.
[[nodiscard]] Cost cost_of_spritepipe(std::vector<std::string> arguments);

}  // namespace spritepipe::bench
