#pragma once

#include <string>

#include "commands/flags.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::commands {

struct ReportingOptions {
  bool strict = false;
  std::string format = "text";
};

void add_reporting_flags(Flags& flags, ReportingOptions& options);

/// Writes to standard error.
void print_diagnostics(const model::Diagnostics& diagnostics, const ReportingOptions& options);

}  // namespace spritepipe::commands
