#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/files.hpp"
#include "model/requests.hpp"

namespace spritepipe::tools {

/// One way to recolour.
struct ColorVariant {
  std::string file;  ///< Its `--to` or `--after`; empty for `--map` alone.
  std::vector<Swap> swaps;
  int row = 0;  ///< Of a `--table`, which is then `file`.
};

/// One variant for each `--to`, `--after` or row of a `--table`, in which `--map` pairs come first; none when nothing
/// was asked for. Throws UsageError and Failure.
[[nodiscard]] std::vector<ColorVariant> variants_of(const Files& files, const model::ColorRequest& colors,
                                                    Diagnostics& diagnostics);

/// For commands that take one variant at most. Throws UsageError and Failure.
[[nodiscard]] std::vector<Swap> swaps_of(const Files& files, const model::ColorRequest& colors,
                                         Diagnostics& diagnostics);

}  // namespace spritepipe::tools
