#include <fmt/format.h>

#include <memory>
#include <string>

#include "build/read.hpp"
#include "commands/commands.hpp"
#include "packs/character_of.hpp"
#include "terminal/scene_flags.hpp"
#include "tools/credits/credits.hpp"

namespace spritepipe::commands {
namespace {

struct CreditsCommand {
  std::string pack;
  model::SceneRequest scene;
  bool json = false;
};

void run_credits(const CreditsCommand& command, const terminal::Run& run) {
  const Pack pack = build::read_pack(run.disk, path_of(command.pack));
  packs::warn_of_dropped_entries(pack, command.pack, command.scene, run.diagnostics);
  const auto credits = tools::credits::credits_for(pack, command.pack, command.scene, run.diagnostics);
  fmt::print("{}", command.json ? json_text(credits_json(credits)) + "\n" : credits_text(credits));
}

}  // namespace

void add_credits(terminal::Flags& program) {
  const auto command = std::make_shared<CreditsCommand>();
  terminal::Flags flags = program.command("credits", "Print who made a pack's items, or those of one outfit");
  flags.value("PACK", "FILE", command->pack, "The pack that holds the items").required();
  terminal::add_outfit_flags(flags, command->scene);
  flags.toggle("--json", command->json, "Print JSON (schemas/credits.schema.json)");
  flags.examples(
      "  spritepipe credits game.spak --strict > CREDITS.txt\n"
      "  spritepipe credits game.spak --outfit 'feminine;hair/long=teal'");
  flags.run([command](const terminal::Run& run) { run_credits(*command, run); });
}

}  // namespace spritepipe::commands
