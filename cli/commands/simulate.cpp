#include <fmt/core.h>

#include <memory>

#include "commands/commands.hpp"
#include "commands/simulate/film.hpp"
#include "commands/simulate/trace.hpp"
#include "formats/output_guard.hpp"
#include "formats/pack_file.hpp"

namespace spritepipe::commands {
namespace {

struct SimulateCommand {
  std::string pack;
  std::string script;
  std::string gif;
  int scale = 2;
};

action::Templates templates_in(const std::string& file) {
  Result<action::Templates> opened = action::Templates::open(formats::open_pack(formats::path_of(file)));
  if (!opened) throw model::Failure({.file = file, .cause = opened.error().message()});
  if (opened->count() == 0) {
    throw model::Failure({.file = file,
                          .cause = "it has no fighter templates",
                          .hint = "name some under \"templates\" in the project file, and build it again"});
  }
  return *std::move(opened);
}

void run_simulate(const SimulateCommand& command) {
  const formats::Path gif = formats::path_of(command.gif);
  if (!command.gif.empty() && formats::extension_of(gif) != ".gif")
    throw UsageError("--gif needs a name that ends in .gif");
  if (!command.gif.empty())
    formats::refuse_to_overwrite(gif, {formats::path_of(command.pack), formats::path_of(command.script)});
  const action::Templates templates = templates_in(command.pack);
  const simulate::Scenario scenario =
      simulate::read_scenario(formats::Field::read(formats::path_of(command.script)), templates);
  if (!command.gif.empty())
    formats::write_file(gif, simulate::film_of(templates, scenario, command.scale, command.gif));
  for (simulate::Simulation simulation(templates, scenario); simulation.step();) {
    fmt::print("{}\n", json_text(trace_of(templates, scenario, simulation.now()), formats::JsonStyle::line));
  }
}

}  // namespace

void add_simulate(Flags& program) {
  const auto command = std::make_shared<SimulateCommand>();
  Flags flags = program.command("simulate", "Play timed inputs through a pack's fighters, and print each tick as JSON");
  flags.value("PACK", "FILE", command->pack, "A pack with templates").required();
  flags.value("--script", "FILE", command->script, "The scenario: a level, fighters and their inputs").required();
  flags.value("--gif", "FILE", command->gif, "Also film it, with boxes, phases and buffered inputs");
  flags.value("--scale", "N", command->scale, "Enlarge each pixel of the film (default: 2)").between(1, 16);
  flags.examples("  spritepipe simulate cast.spak --script samples/scenarios/combo.json --gif combo.gif > combo.jsonl");
  flags.run([command](model::Diagnostics&) { run_simulate(*command); });
}

}  // namespace spritepipe::commands
