#include <fmt/format.h>

#include <memory>
#include <string>

#include "build/pipeline.hpp"
#include "build/read.hpp"
#include "commands/commands.hpp"
#include "host/outputs.hpp"
#include "tools/simulate/film.hpp"
#include "tools/simulate/trace.hpp"

namespace spritepipe::commands {
namespace {

namespace simulate = tools::simulate;

struct SimulateCommand {
  std::string pack;
  std::string script;
  std::string gif;
  int scale = 2;
};

// A project is built in memory, so that a designer needs one command to try a change.
std::optional<Pack> pack_to_play(const SimulateCommand& command, const terminal::Run& run) {
  const Path input = path_of(command.pack);
  if (extension_of(input) != ".json" && !run.disk.is_folder(input)) return build::read_pack(run.disk, input);
  return build::build_pack(run.disk, {.inputs = {command.pack}}, run.diagnostics);
}

void run_simulate(const SimulateCommand& command, const terminal::Run& run) {
  const Path gif = path_of(command.gif);
  if (!gif.empty() && extension_of(gif) != ".gif") throw UsageError("--gif needs a name that ends in .gif");
  const std::optional<Pack> pack = pack_to_play(command, run);
  if (!pack) return;
  const action::Templates templates = simulate::templates_in(*pack, command.pack);
  const simulate::Scenario scenario =
      simulate::read_scenario(build::read_json(run.disk, path_of(command.script), run.diagnostics), templates);
  if (!gif.empty())
    host::write_output(run.disk, gif, film_of(templates, scenario, command.scale, command.gif), run.diagnostics);
  for (simulate::Simulation simulation(templates, scenario); simulation.step();) {
    fmt::print("{}\n", json_text(trace_of(templates, scenario, simulation.now()), JsonStyle::line));
  }
}

}  // namespace

void add_simulate(terminal::Flags& program) {
  const auto command = std::make_shared<SimulateCommand>();
  terminal::Flags flags =
      program.command("simulate", "Play timed inputs through a pack's fighters, and print each tick as JSON");
  flags.value("PACK", "FILE", command->pack, "A pack with templates, or a project file or its folder").required();
  flags.value("--script", "FILE", command->script, "The scenario: a level, fighters and their inputs").required();
  flags.value("--gif", "FILE", command->gif, "Also film it, with boxes, phases and buffered inputs");
  flags.value("--scale", "N", command->scale, "Enlarge each pixel of the film (default: 2)").between(1, 16);
  flags.examples("  spritepipe simulate samples --script samples/scenarios/combo.json --gif combo.gif > combo.jsonl");
  flags.run([command](const terminal::Run& run) { run_simulate(*command, run); });
}

}  // namespace spritepipe::commands
