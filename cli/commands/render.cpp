#include <memory>

#include "build/read.hpp"
#include "commands/commands.hpp"
#include "host/outputs.hpp"
#include "packs/character_of.hpp"
#include "terminal/scene_flags.hpp"
#include "tools/colors/variants.hpp"
#include "tools/render/render.hpp"

namespace spritepipe::commands {
namespace {

struct RenderCommand : tools::render::Request {
  model::ColorRequest colors;
};

void run_render(RenderCommand& command, const terminal::Run& run) {
  const Pack pack = build::read_pack(run.disk, path_of(command.pack));
  packs::warn_of_dropped_entries(pack, command.pack, command.scene, run.diagnostics);
  command.scene.swaps = tools::swaps_of(run.disk, command.colors, run.diagnostics);
  host::write_output(run.disk, path_of(command.output), rendered(pack, command), run.diagnostics);
}

}  // namespace

void add_render(terminal::Flags& program) {
  const auto command = std::make_shared<RenderCommand>();
  terminal::Flags flags = program.command("render", "Draw frames of a pack as a sheet or an animation");
  flags.value("PACK", "FILE", command->pack, "The pack to draw from").required();
  flags.value("-o,--output", "FILE", command->output, "A .png sheet, or a .gif with the frames' durations").required();
  terminal::add_scene_flags(flags, command->scene, command->colors);
  flags.value("--columns", "N", command->columns, "Frames in a row of the sheet (default: all)").between(1, 1 << 22);
  flags.value("--scale", "N", command->scale, "Enlarge each pixel").between(1, 256);
  flags.examples(
      "  spritepipe render hero.spak --clip run --scale 4 -o run.gif\n"
      "  spritepipe render cast.spak --wear plate --dye metal=gilded --clip walk -o walk.png");
  flags.run([command](const terminal::Run& run) { run_render(*command, run); });
}

}  // namespace spritepipe::commands
