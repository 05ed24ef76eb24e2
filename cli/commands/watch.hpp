#pragma once

#include <functional>

#include "commands/build_plan.hpp"
#include "commands/print_diagnostics.hpp"

namespace spritepipe::commands {

class Pipeline;

/// Builds now and after each save, and hands each new pack to `deliver`, which may throw model::Failure. Prints each
/// build's diagnostics, and returns only when the process is interrupted. Throws UsageError.
void build_on_each_save(const BuildFlags& typed, const ReportingOptions& reporting,
                        const std::function<void(const Pack&, const Pipeline&)>& deliver);

}  // namespace spritepipe::commands
