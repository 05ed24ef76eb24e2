#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bake/project/art_budget.hpp"
#include "base/files.hpp"
#include "base/json.hpp"

namespace spritepipe::tools::report {

struct Report {
  Pack pack;
  std::vector<bake::WardrobeBudget> wardrobes;
};

/// Builds a project, whose parts need not fit yet. Nothing when `diagnostics` has failed. Throws Failure.
[[nodiscard]] std::optional<Report> report_on(const Files& files, const std::string& project, int jobs,
                                              Diagnostics& diagnostics);

/// Whole lines, for people.
[[nodiscard]] std::string report_text(const Report& report, bool in_brief = false);
/// As schemas/report.schema.json describes it.
[[nodiscard]] Json report_json(const Report& report);

}  // namespace spritepipe::tools::report
