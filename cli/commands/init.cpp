#include <fmt/format.h>

#include <cstdint>
#include <memory>
#include <optional>

#include "base/figures.hpp"
#include "build/project_file.hpp"
#include "commands/commands.hpp"
#include "host/outputs.hpp"
#include "packs/wardrobe.hpp"
#include "terminal/build_flags.hpp"
#include "terminal/print_diagnostics.hpp"
#include "tools/init/init.hpp"

namespace spritepipe::commands {
namespace {

using InitCommand = tools::init::Request;

void print_written(const Path& path, const tools::init::Proposal& proposal) {
  const Pack& pack = proposal.pack;
  const std::uint32_t bodies = pack.count(Kind::body);
  terminal::print_line("{}: {}, {} {}, {}, {}", text_of(path), counted(pack.count(Kind::sprite), "sprite"), bodies,
                       bodies == 1 ? "body" : "bodies", counted(packs::listed_items(pack).size(), "item"),
                       counted(pack.count(Kind::ramp), "ramp"));
  if (!packs::listed_items(pack).empty())
    fmt::print("The order of \"slots\", bottom to top, is guessed from their names: check it.\n");
  for (const std::string& question : proposal.questions) terminal::print_line("{}", question);
  terminal::print_line("Next: spritepipe build {} -o game.spak", text_of(path));
}

void run_init(const InitCommand& command, const terminal::Run& run) {
  host::Outputs outputs(run.disk);
  const Deliver deliver = [&](const Path& path, ByteView content) { outputs.stage(path, content); };
  const auto proposal = propose_project(run.disk, command, deliver, run.diagnostics);
  if (proposal && outputs.commit(run.diagnostics))
    print_written(path_of(command.folder) / build::project_file_name, *proposal);
}

}  // namespace

void add_init(terminal::Flags& program) {
  const auto command = std::make_shared<InitCommand>();
  terminal::Flags flags = program.command("init", "Write a project file for the art in a folder");
  flags.value("FOLDER", "PATH", command->folder, "Where the art is, and spritepipe.json goes").required();
  flags.toggle("--force", command->force, "Replace a project file that is there");
  terminal::add_import_flags(flags, command->import);
  terminal::add_jobs_flag(flags, command->jobs);
  flags.examples("  spritepipe init art\n  spritepipe init sheets --grid 48x48");
  flags.run([command](const terminal::Run& run) { run_init(*command, run); });
}

}  // namespace spritepipe::commands
