#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "base/printable.hpp"
#include "terminal/flags.hpp"

namespace spritepipe::terminal {

struct ReportingOptions {
  bool strict = false;
  std::string format = "text";  ///< Or "json" or "github".
};

void add_reporting_flags(Flags& flags, ReportingOptions& options);

/// Whole lines. Warnings that differ only in their place and figures are merged.
[[nodiscard]] std::string diagnostics_text(const Diagnostics& diagnostics, const ReportingOptions& options);

/// Writes one printable line to standard output.
template <class... Values>
void print_line(fmt::format_string<Values...> form, Values&&... values) {
  fmt::print("{}", text_line(form, std::forward<Values>(values)...));
}

/// Writes to standard error.
void print_diagnostics(const Diagnostics& diagnostics, const ReportingOptions& options);

}  // namespace spritepipe::terminal
