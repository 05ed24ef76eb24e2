#include "commands/print_diagnostics.hpp"

#include <fmt/core.h>

namespace spritepipe::commands {

void add_reporting_flags(Flags& flags, ReportingOptions& options) {
  flags.toggle("--strict", options.strict, "Fail on warnings too, and write nothing");
}

void print_diagnostics(const model::Diagnostics& diagnostics, const ReportingOptions& /*options*/) {
  for (const model::Diagnostic& item : diagnostics.items()) {
    fmt::print(stderr, "{}{}: {}: {}{}\n", item.file,
               item.line > 0 ? fmt::format(":{}:{}", item.line, item.column) : "",
               item.severity == model::Severity::error ? "error" : "warning",
               item.place.empty() ? "" : item.place + ": ", item.cause);
    if (!item.hint.empty()) fmt::print(stderr, "  hint: {}\n", item.hint);
  }
}

}  // namespace spritepipe::commands
