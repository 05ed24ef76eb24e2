#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "host/outputs.hpp"
#include "terminal/color_flags.hpp"
#include "tools/recolor/batch.hpp"

namespace spritepipe::commands {
namespace {

namespace recolor = tools::recolor;

struct RecolorCommand : recolor::Request {
  std::string rect;
  bool json = false;
};

Rect parse_rect(const std::string& text) {
  constexpr double farthest = 1 << 24;
  const std::vector<double> n = terminal::parse_numbers("--rect", text, ',', 4);
  const bool whole = std::ranges::all_of(n, [](double v) { return v == std::floor(v) && std::abs(v) <= farthest; });
  if (!whole || n[2] < 1 || n[3] < 1)
    throw UsageError(fmt::format("--rect: \"{}\" is not X,Y,WIDTH,HEIGHT in whole pixels", text));
  return {static_cast<int>(n[0]), static_cast<int>(n[1]), static_cast<int>(n[2]), static_cast<int>(n[3])};
}

std::optional<recolor::Report> stage_batch(const RecolorCommand& command, const recolor::Plan& plan,
                                           host::Outputs& outputs, const terminal::Run& run) {
  if (command.in_place) {
    std::vector<Path> inputs;
    for (const recolor::Job& job : plan.jobs) inputs.push_back(job.input);
    outputs.allow_edits(inputs);
  }
  const Deliver deliver = [&](const Path& path, ByteView content) {
    command.dry_run ? outputs.rehearse(path) : outputs.stage(path, content);
  };

  return run_batch(run.disk, command, plan, deliver, run.diagnostics);
}

void run_recolor(RecolorCommand& command, const terminal::Run& run) {
  if (!command.rect.empty()) command.scope.area = parse_rect(command.rect);
  if (command.dry_run) run.disk.begin_dry_run();
  const recolor::Plan plan = plan_batch(run.disk, command, run.diagnostics);
  if (run.diagnostics.failed()) return;

  // A copy can be made again after a power cut, but art that was changed in place cannot.
  using host::system::Durability;
  host::Outputs outputs(run.disk, command.in_place ? Durability::on_disk : Durability::cached);
  const std::optional<recolor::Report> report = stage_batch(command, plan, outputs, run);
  if (!report) return;
  if (!command.contact_sheet.empty()) outputs.stage(path_of(command.contact_sheet), report->contact_sheet);
  if (outputs.commit(run.diagnostics)) fmt::print("{}", command.json ? report_json(*report) : report_text(*report));
}

}  // namespace

void add_recolor(terminal::Flags& program) {
  const auto command = std::make_shared<RecolorCommand>();
  terminal::Flags flags = program.command("recolor", "Replace colours in PNG and .aseprite files and whole folders");
  flags.paths("INPUT", "PATH", command->inputs, "PNGs, .aseprite files or folders").required();
  flags.value("-o,--output", "DIR", command->output, "Where the results go; several palettes get a folder each");
  flags.toggle("--in-place", command->in_place, "Overwrite the inputs: all of them, or none if one is bad");
  terminal::add_color_flags(flags, command->colors);
  flags.value("--nearest", "PALETTE", command->nearest,
              "Map every colour to the one of this palette that looks most like it");
  flags.values("--layer", "NAME", command->scope.layers,
               "Only this layer or group of .aseprite files; * and ? are wildcards");
  flags.value("--rect", "X,Y,W,H", command->rect, "Only this part of the canvas");
  flags.value("--tolerance", "N", command->tolerance, "Also replace colours up to N off in each channel")
      .between(0, 255);
  flags.toggle("--dry-run", command->dry_run, "Count and list what would change, and write no recoloured file");
  flags.toggle("--json", command->json, "Print the counts and lists as JSON");
  flags.value("--contact-sheet", "FILE", command->contact_sheet,
              "Write a picture of each changed file, before and after");
  terminal::add_jobs_flag(flags, command->jobs);
  flags.examples(
      "  spritepipe recolor hat.png -o out --map 385890=c80a0a\n"
      "  spritepipe recolor art/hair -o out --from brown.gpl --to red.gpl --to blond.gpl\n"
      "  spritepipe recolor art --before shirt.png --after shirt_red.png --dry-run");
  flags.run([command](const terminal::Run& run) { run_recolor(*command, run); });
}

}  // namespace spritepipe::commands
