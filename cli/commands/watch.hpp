#pragma once

#include <functional>

#include "build/pipeline.hpp"
#include "terminal/flags.hpp"

namespace spritepipe::commands {

/// Calls `build_once` now and after each save; it may throw Failure. Prints each build's diagnostics, and returns only
/// when the process is interrupted. Throws UsageError.
void build_on_each_save(const model::BuildRequest& request, const terminal::Run& run,
                        const std::function<void(build::Pipeline&, Diagnostics&)>& build_once);

}  // namespace spritepipe::commands
