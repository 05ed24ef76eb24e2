#include <fmt/format.h>

#include <memory>
#include <string>
#include <vector>

#include "base/figures.hpp"
#include "build/read.hpp"
#include "commands/commands.hpp"
#include "formats/image/image_writer.hpp"
#include "host/outputs.hpp"
#include "tools/diff/report.hpp"

namespace spritepipe::commands {
namespace {

namespace diff = tools::diff;

struct DiffCommand {
  diff::Both<std::string> packs;
  std::string picture;
  bool json = false;
  bool exit_zero = false;
  int jobs = 0;
};

void run_diff(const DiffCommand& command, const terminal::Run& run) {
  const diff::Both<Pack> packs{build::read_pack(run.disk, path_of(command.packs.before)),
                               build::read_pack(run.disk, path_of(command.packs.after))};
  const std::vector<diff::Change> changes = changes_between(packs, command.jobs, run.diagnostics);
  if (run.diagnostics.failed()) return;
  if (!command.picture.empty()) {
    const Bytes picture = formats::encode_image(changes_picture(packs, changes), command.picture);
    host::write_output(run.disk, path_of(command.picture), picture, run.diagnostics);
  }
  fmt::print("{}", command.json ? changes_json(changes) : changes_text(changes));
  if (changes.empty() || command.exit_zero) return;
  run.diagnostics.error({.file = command.packs.after,
                         .cause = fmt::format("{} since {}", counted(changes.size(), "change"), command.packs.before)});
}

}  // namespace

void add_diff(terminal::Flags& program) {
  const auto command = std::make_shared<DiffCommand>();
  terminal::Flags flags = program.command("diff", "List what changed between two packs; exit status 1 if anything did");
  flags.value("OLD", "FILE", command->packs.before, "The pack as it was").required();
  flags.value("NEW", "FILE", command->packs.after, "The pack as it is").required();
  flags.value("-o,--output", "FILE", command->picture, "Also write a picture of the changes, before and after");
  flags.toggle("--json", command->json, "Print JSON, with every list in full");
  flags.toggle("--exit-zero", command->exit_zero, "Only report: changes give exit status 0, and bad input still 1");
  terminal::add_jobs_flag(flags, command->jobs);
  flags.examples("  spritepipe diff main.spak branch.spak -o changes.png");
  flags.run([command](const terminal::Run& run) { run_diff(*command, run); });
}

}  // namespace spritepipe::commands
