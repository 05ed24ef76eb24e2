
#include <memory>
#include <string>

#include "build/read.hpp"
#include "commands/commands.hpp"
#include "packs/pack_names.hpp"
#include "terminal/build_flags.hpp"
#include "terminal/print_diagnostics.hpp"
#include "tools/verify/verify.hpp"

namespace spritepipe::commands {
namespace {

struct VerifyCommand {
  std::string pack;
  model::BuildRequest build;
};

void run_verify(const VerifyCommand& command, const terminal::Run& run) {
  const Pack pack = build::read_pack(run.disk, path_of(command.pack));
  tools::verify::verify_pack(run.disk, pack, command.pack, command.build, run.diagnostics);
  if (!run.diagnostics.failed())
    terminal::print_line("{}: {}: every pixel equals its source", command.pack, packs::sprites_and_frames(pack));
}

}  // namespace

void add_verify(terminal::Flags& program) {
  const auto command = std::make_shared<VerifyCommand>();
  terminal::Flags flags = program.command("verify", "Redraw every frame of a pack and compare it with its sources");
  flags.value("PACK", "FILE", command->pack, "The pack to check").required();
  flags.paths("INPUT", "PATH", command->build.inputs, "What it was built from").required();
  terminal::add_build_flags(flags, command->build);
  flags.examples("  spritepipe verify wardrobe.spak sheets --grid 64x64");
  flags.run([command](const terminal::Run& run) { run_verify(*command, run); });
}

}  // namespace spritepipe::commands
