#pragma once

#include "commands/recolor/findings.hpp"
#include "commands/recolor/plan.hpp"

namespace spritepipe::commands::recolor {

struct Report {
  const Options& options;
  const std::vector<ColorVariant>& variants;
  std::vector<FileCount> files;
  Findings findings;
};

/// Warns of a variant that changes nothing, and of a typed pair that matches nothing.
void warn_of_misfits(const Report& report, model::Diagnostics& diagnostics);

[[nodiscard]] std::string report_text(const Report& report);
/// As schemas/recolor.schema.json gives it.
[[nodiscard]] std::string report_json(const Report& report);

}  // namespace spritepipe::commands::recolor
