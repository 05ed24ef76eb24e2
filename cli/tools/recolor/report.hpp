#pragma once

#include "tools/recolor/findings.hpp"
#include "tools/recolor/plan.hpp"

namespace spritepipe::tools::recolor {

struct Report {
  const Request& request;
  const std::vector<ColorVariant>& variants;
  std::vector<FileCount> files;
  Findings findings;
  Bytes contact_sheet{};  ///< Its file, if one was asked for.
};

/// Warns of a variant that changes nothing, and of a typed pair that matches nothing.
void warn_of_misfits(const Report& report, Diagnostics& diagnostics);

[[nodiscard]] std::string report_text(const Report& report);
/// As schemas/recolor.schema.json gives it.
[[nodiscard]] std::string report_json(const Report& report);

}  // namespace spritepipe::tools::recolor
