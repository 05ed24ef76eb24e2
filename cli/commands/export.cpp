
#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "base/figures.hpp"
#include "base/parallel.hpp"
#include "build/read.hpp"
#include "commands/commands.hpp"
#include "host/outputs.hpp"
#include "packs/character_of.hpp"
#include "terminal/print_diagnostics.hpp"
#include "terminal/scene_flags.hpp"
#include "tools/colors/variants.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::commands {
namespace {

namespace exporting = tools::exporting;

struct ExportCommand : exporting::Choice {
  std::string pack;
  std::string output;
  std::string form;
  bool unroll = false;
  bool compact = false;
  model::ColorRequest colors;
  int jobs = 0;
};

void require_whole_pack(const ExportCommand& command) {
  const model::SceneRequest& scene = command.scene;
  if (scene.wants_character() || !scene.sprites.empty() || !scene.layers.empty() || !scene.palettes.empty() ||
      !command.name.empty() || !scene.swaps.empty() || !command.outfits.empty() || command.count > 1) {
    throw UsageError("--as atlas writes the whole pack; choose and recolour with --as frames or --as aseprite");
  }
}

std::size_t export_items(const ExportCommand& command, const Pack& pack, const Deliver& deliver,
                         const terminal::Run& run) {
  const exporting::NamedPack source{pack, command.pack};
  const std::vector<exporting::Item> items = items_of(source, command, path_of(command.output));
  std::atomic<std::size_t> count = 0;

  for_each_in_parallel(items.size(), command.jobs, run.diagnostics, [&](std::size_t item, Diagnostics& said) {
    if (command.form == "frames") count += export_frames(run.disk, source, items[item], deliver, said);
    if (command.form == "aseprite") count += export_sheet(source, items[item], command.unroll, deliver);
    if (command.form == "grid") count += export_grid(source, items[item], command.unroll, deliver);
    if (command.form == "godot") count += export_godot(source, items[item], deliver);
  });
  return count;
}

void run_export(ExportCommand& command, const terminal::Run& run) {
  command.scene.swaps = tools::swaps_of(run.disk, command.colors, run.diagnostics);
  if (command.form == "atlas") require_whole_pack(command);
  if (command.compact && command.form != "atlas") throw UsageError("--compact goes with --as atlas");
  if (command.unroll && command.form != "aseprite" && command.form != "grid")
    throw UsageError("--unroll goes with --as aseprite or --as grid");
  const Pack pack = build::read_pack(run.disk, path_of(command.pack));
  packs::warn_of_dropped_entries(pack, command.pack, command.scene, run.diagnostics);
  host::Outputs outputs(run.disk, host::system::Durability::cached);
  const Deliver deliver = [&](const Path& path, ByteView content) { outputs.stage(path, content); };
  const packs::AtlasForm form = command.compact ? packs::AtlasForm::compact : packs::AtlasForm::spelt_out;
  const std::size_t count = command.form == "atlas"
                                ? exporting::export_atlas(pack, path_of(command.output), form, deliver)
                                : export_items(command, pack, deliver, run);
  if (outputs.commit(run.diagnostics)) terminal::print_line("{}: {}", command.output, counted(count, "file"));
}

}  // namespace

void add_export(terminal::Flags& program) {
  const auto command = std::make_shared<ExportCommand>();
  terminal::Flags flags = program.command("export", "Write a pack's art for other engines and tools");
  flags.value("PACK", "FILE", command->pack, "The pack to read").required();
  flags.value("-o,--output", "DIR", command->output, "Where the files go").required();
  flags
      .value("--as", "FORM", command->form,
             "A PNG for each frame, a packed sheet, a sheet with a row for each clip, a Godot scene, or the atlas")
      .one_of({"frames", "aseprite", "grid", "godot", "atlas"})
      .required();
  terminal::add_subject_flags(flags, command->scene, command->colors);
  flags.value("--name", "NAME", command->name, "For the files of one sprite or outfit (default: its or the body's)");
  flags.values("--outfits", "PATTERN", command->outfits,
               "Each of the project's outfits whose name matches; may be repeated");
  flags.value("--count", "N", command->count, "So many random outfits, with the seeds from --random on")
      .between(1, 100'000);
  flags.toggle("--unroll", command->unroll,
               "Write out each clip's repeats and directions, so that it only runs forwards");
  flags.toggle("--compact", command->compact, "Write the atlas's JSON in its smaller format 2");
  terminal::add_jobs_flag(flags, command->jobs);
  flags.examples(
      "  spritepipe export cast.spak -o frames --as frames\n"
      "  spritepipe export cast.spak -o web --as aseprite --wear plate --dye metal=gilded --name knight\n"
      "  spritepipe export cast.spak -o town --as grid --random 1 --count 20");
  flags.run([command](const terminal::Run& run) { run_export(*command, run); });
}

}  // namespace spritepipe::commands
