#include <fmt/core.h>

#include <atomic>
#include <memory>

#include "commands/commands.hpp"
#include "commands/export/exports.hpp"
#include "commands/figures.hpp"
#include "commands/parallel.hpp"
#include "commands/progress_bar.hpp"
#include "formats/pack_file.hpp"

namespace spritepipe::commands {
namespace exporting {
namespace {

struct Options {
  std::string pack;
  std::string output;
  std::string form;
  std::string name;
  SceneFlags scene;
  int jobs = 0;
};

void require_whole_pack(const Options& options) {
  const SceneFlags& scene = options.scene;
  if (scene.wants_character() || !scene.sprites.empty() || !scene.layers.empty() || !scene.palettes.empty() ||
      !options.name.empty() || !variants_of(scene.colors).empty()) {
    throw UsageError("--as atlas writes the whole pack; choose and recolour with --as frames or --as aseprite");
  }
}

std::size_t stage_items(const Options& options, const Pack& pack, formats::StagedFiles& files,
                        model::Diagnostics& diagnostics) {
  const Source source{pack, options.pack};
  const std::vector<Item> items =
      items_of(source, options.scene, options.name, formats::path_of(options.output), diagnostics);
  std::atomic<std::size_t> count = 0;
  ProgressBar progress("Exporting", items.size());
  for_each_in_parallel(items.size(), options.jobs, diagnostics, [&](std::size_t item, model::Diagnostics& said) {
    progress.advance();
    count += options.form == "frames" ? stage_frames(source, items[item], files, said)
                                      : stage_sheet(source, items[item], files);
  });
  return count;
}

void run(const Options& options, model::Diagnostics& diagnostics) {
  if (options.form == "atlas") require_whole_pack(options);
  const Pack pack = formats::open_pack(formats::path_of(options.pack));
  formats::StagedFiles files;
  const std::size_t count = options.form == "atlas" ? stage_atlas(pack, formats::path_of(options.output), files)
                                                    : stage_items(options, pack, files, diagnostics);
  if (diagnostics.failed()) return;
  files.commit();
  fmt::print("{}: {}\n", options.output, counted(count, "file"));
}

}  // namespace
}  // namespace exporting

void add_export(Flags& program) {
  const auto options = std::make_shared<exporting::Options>();
  Flags flags = program.command("export", "Write a pack's art for other engines and tools");
  flags.value("PACK", "FILE", options->pack, "The pack to read").required();
  flags.value("-o,--output", "DIR", options->output, "Where the files go").required();
  flags.value("--as", "FORM", options->form, "A PNG for each frame, a json-array sheet for each sprite, or the atlas")
      .one_of({"frames", "aseprite", "atlas"})
      .required();
  add_subject_flags(flags, options->scene);
  flags.value("--name", "NAME", options->name, "For the files of one sprite or outfit (default: its or the body's)");
  add_jobs_flag(flags, options->jobs);
  flags.examples(
      "  spritepipe export cast.spak -o frames --as frames\n"
      "  spritepipe export cast.spak -o web --as aseprite --wear plate --dye metal=gilded --name knight");
  flags.run([options](model::Diagnostics& diagnostics) { exporting::run(*options, diagnostics); });
}

}  // namespace spritepipe::commands
