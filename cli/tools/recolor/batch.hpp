#pragma once

#include <functional>
#include <optional>

#include "tools/recolor/report.hpp"

namespace spritepipe::tools::recolor {

/// Recolours the files of a plan on many threads, and delivers each result. In place, a file with no change is not
/// delivered.  Nothing when `diagnostics` has failed. Throws Failure.
[[nodiscard]] std::optional<Report> run_batch(const Files& files, const Request& request, const Plan& plan,
                                              const Deliver& deliver, Diagnostics& diagnostics);

}  // namespace spritepipe::tools::recolor
