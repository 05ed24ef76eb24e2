#pragma once

#include <string>

#include "commands/flags.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::commands {

struct ReportingOptions {
  bool strict = false;
  std::string format = "text";  ///< Or "json" or "github".
};

void add_reporting_flags(Flags& flags, ReportingOptions& options);

/// Whole lines. Warnings that differ only in their place and figures are merged.
[[nodiscard]] std::string diagnostics_text(const model::Diagnostics& diagnostics, const ReportingOptions& options);

/// Writes to standard error.
void print_diagnostics(const model::Diagnostics& diagnostics, const ReportingOptions& options);

}  // namespace spritepipe::commands
