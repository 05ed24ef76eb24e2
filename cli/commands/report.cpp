#include <fmt/format.h>

#include <memory>
#include <string>

#include "commands/commands.hpp"
#include "terminal/listing.hpp"
#include "tools/report/report.hpp"

namespace spritepipe::commands {
namespace {

struct ReportCommand {
  std::string project;
  bool json = false;
  int jobs = 0;
  terminal::ListingFlags listing;
};

void run_report(const ReportCommand& command, const terminal::Run& run) {
  auto report = tools::report::report_on(run.disk, command.project, command.jobs, run.diagnostics);
  if (!report) return;
  std::size_t parts = 0;
  for (bake::WardrobeBudget& wardrobe : report->wardrobes) {
    std::erase_if(wardrobe.parts, [&](const bake::PartBudget& part) { return !command.listing.wants(part.name); });
    parts += wardrobe.parts.size();
  }
  if (parts == 0 && !command.listing.patterns.empty())
    throw Failure({.file = command.project, .cause = "no part matches \"" + command.listing.patterns.front() + "\""});
  fmt::print("{}", command.json ? json_text(report_json(*report)) + "\n"
                                : report_text(*report, command.listing.wants_summary(parts)));
}

}  // namespace

void add_report(terminal::Flags& program) {
  const auto command = std::make_shared<ReportCommand>();
  terminal::Flags flags = program.command("report", "Show which parts are drawn for which clips, and what they cost");
  flags.value("PROJECT", "PATH", command->project, "A project file, or a folder that holds spritepipe.json").required();
  terminal::add_listing_flags(flags, command->listing, "parts");
  flags.toggle("--json", command->json, "Print JSON (schemas/report.schema.json)");
  terminal::add_jobs_flag(flags, command->jobs);
  flags.examples("  spritepipe report art/spritepipe.json");
  flags.run([command](const terminal::Run& run) { run_report(*command, run); });
}

}  // namespace spritepipe::commands
