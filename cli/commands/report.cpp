#include <fmt/core.h>

#include <memory>
#include <string>

#include "commands/commands.hpp"
#include "tools/report/report.hpp"

namespace spritepipe::commands {
namespace {

struct ReportCommand {
  std::string project;
  bool json = false;
  int jobs = 0;
};

void run_report(const ReportCommand& command, const terminal::Run& run) {
  const auto report = tools::report::report_on(run.disk, command.project, command.jobs, run.diagnostics);
  if (report) fmt::print("{}", command.json ? json_text(report_json(*report)) + "\n" : report_text(*report));
}

}  // namespace

void add_report(terminal::Flags& program) {
  const auto command = std::make_shared<ReportCommand>();
  terminal::Flags flags = program.command("report", "Show which parts are drawn for which clips, and what they cost");
  flags.value("PROJECT", "PATH", command->project, "A project file, or a folder that holds spritepipe.json").required();
  flags.toggle("--json", command->json, "Print JSON (schemas/report.schema.json)");
  terminal::add_jobs_flag(flags, command->jobs);
  flags.examples("  spritepipe report art/spritepipe.json");
  flags.run([command](const terminal::Run& run) { run_report(*command, run); });
}

}  // namespace spritepipe::commands
