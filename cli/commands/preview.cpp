
#include <memory>
#include <string>

#include "base/figures.hpp"
#include "build/read.hpp"
#include "commands/commands.hpp"
#include "host/outputs.hpp"
#include "terminal/print_diagnostics.hpp"
#include "tools/preview/page.hpp"

namespace spritepipe::commands {
namespace {

struct PreviewCommand {
  std::string pack;
  std::string output;
};

void run_preview(const PreviewCommand& command, const terminal::Run& run) {
  const Pack pack = build::read_pack(run.disk, path_of(command.pack));
  const std::string page = tools::preview::page_for(pack, command.pack);
  if (!host::write_output(run.disk, path_of(command.output), bytes_of(page), run.diagnostics)) return;
  terminal::print_line("{}: {}, {}", command.output, counted(pack.count(Kind::sprite), "sprite"),
                       bytes_text(page.size()));
}

}  // namespace

void add_preview(terminal::Flags& program) {
  const auto command = std::make_shared<PreviewCommand>();
  terminal::Flags flags =
      program.command("preview", "Write one web page that plays every clip, with outfit and palette pickers");
  flags.value("PACK", "FILE", command->pack, "The pack to show").required();
  flags.value("-o,--output", "FILE", command->output, "The page, which needs no other file and no server").required();
  flags.examples("  spritepipe preview cast.spak -o cast.html");
  flags.run([command](const terminal::Run& run) { run_preview(*command, run); });
}

}  // namespace spritepipe::commands
