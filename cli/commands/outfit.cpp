#include <memory>
#include <string>

#include "build/read.hpp"
#include "commands/commands.hpp"
#include "packs/character_of.hpp"
#include "terminal/print_diagnostics.hpp"
#include "terminal/scene_flags.hpp"

namespace spritepipe::commands {
namespace {

struct OutfitCommand {
  std::string pack;
  model::SceneRequest scene;
};

void run_outfit(const OutfitCommand& command, const terminal::Run& run) {
  const Pack pack = build::read_pack(run.disk, path_of(command.pack));
  packs::warn_of_dropped_entries(pack, command.pack, command.scene, run.diagnostics);
  Palettes palettes(pack);
  const Character character = packs::character_of(pack, command.pack, command.scene, &palettes);
  terminal::print_line("{}", packs::outfit_text(pack, character, &palettes));
}

}  // namespace

void add_outfit(terminal::Flags& program) {
  const auto command = std::make_shared<OutfitCommand>();
  terminal::Flags flags = program.command("outfit", "Print an outfit as the text that --outfit and games read");
  flags.value("PACK", "FILE", command->pack, "The pack that holds the items").required();
  terminal::add_outfit_flags(flags, command->scene);
  flags.examples(
      "  spritepipe outfit game.spak --body feminine --wear hair/long=teal\n"
      "  spritepipe outfit game.spak --random 7");
  flags.run([command](const terminal::Run& run) { run_outfit(*command, run); });
}

}  // namespace spritepipe::commands
