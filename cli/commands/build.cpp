
#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/figures.hpp"
#include "build/pipeline.hpp"
#include "commands/commands.hpp"
#include "commands/watch.hpp"
#include "formats/depfile/depfile.hpp"
#include "formats/header/id_header.hpp"
#include "host/outputs.hpp"
#include "packs/pack_bytes.hpp"
#include "packs/pack_names.hpp"
#include "terminal/build_flags.hpp"
#include "terminal/print_diagnostics.hpp"

namespace spritepipe::commands {
namespace {

struct BuildCommand {
  model::BuildRequest build;
  std::string output;
  std::string depfile;
  bool watch = false;
  std::string header;
};

void require_distinct_outputs(const Files& files, const BuildCommand& command) {
  std::set<Path> paths;
  for (const std::string& output : {command.output, command.header, command.depfile}) {
    if (!output.empty() && !paths.insert(files.absolute(path_of(output))).second)
      throw UsageError(output + " is named for two outputs");
  }
}

// Writing a file changes its folder's time. A pack is no source, so it matters only where a depfile lists the folder.
void notify_if_always_stale(const BuildCommand& command, const build::Dependencies& dependencies,
                            const terminal::Run& run) {
  const Stamp home = run.disk.stamp(folder_of(path_of(command.output)));
  const auto is_home = [&](const Path& folder) { return run.disk.stamp(folder) == home; };
  if (std::ranges::none_of(dependencies.folders, is_home)) return;
  run.diagnostics.notify(
      {.file = command.output,
       .cause = "this output lies inside an input folder, so a build tool may bake it again every time",
       .hint = "write it outside that folder"});
}

void write_built(const BuildCommand& command, const Pack& pack, const build::Pipeline& pipeline,
                 const terminal::Run& run) {
  host::Outputs outputs(run.disk);
  if (!command.depfile.empty()) {
    const build::Dependencies dependencies = pipeline.dependencies();
    notify_if_always_stale(command, dependencies, run);
    const std::string text = formats::depfile_text(path_of(command.output), dependencies.files, dependencies.folders);
    outputs.stage(path_of(command.depfile), bytes_of(text));
  }
  if (!command.header.empty()) {
    // A header that stays as it is rebuilds no code.
    const Path path = path_of(command.header);
    const std::string text = formats::id_header(pack, text_of(path.stem()));
    if (text_in(run.disk.peek(path, text.size() + 1)) != text) outputs.stage(path, bytes_of(text));
  }
  outputs.stage(path_of(command.output), packs::file_bytes(pack));
  if (!outputs.commit(run.diagnostics)) return;
  terminal::print_line("{}: {}, {} of texture", command.output, packs::sprites_and_frames(pack),
                       bytes_text(packs::texture_bytes(pack)));
}

// Freeing a large wardrobe piece by piece takes a tenth of a cached build, and the end of the process frees it at once.
void leave_to_the_exit(std::shared_ptr<const void> garbage) {
  static auto* const kept = new std::shared_ptr<const void>();
  *kept = std::move(garbage);
}

void run_build(const BuildCommand& command, const terminal::Run& run) {
  require_distinct_outputs(run.disk, command);
  const auto build_once = [&](build::Pipeline& pipeline, Diagnostics& diagnostics) {
    const std::optional<Pack> pack = pipeline.run(diagnostics);
    if (pack) write_built(command, *pack, pipeline, {run.disk, diagnostics, run.reporting});
  };
  if (command.watch) return build_on_each_save(command.build, run, build_once);
  const auto pipeline = std::make_shared<build::Pipeline>(run.disk, command.build);
  build_once(*pipeline, run.diagnostics);
  leave_to_the_exit(pipeline);
}

}  // namespace

void add_build(terminal::Flags& program) {
  const auto command = std::make_shared<BuildCommand>();
  terminal::Flags flags = program.command("build", "Bake art into a pack");
  flags.paths("INPUT", "PATH", command->build.inputs, "Exports, .aseprite files, images, folders or a project file")
      .required();
  flags.value("-o,--output", "PACK", command->output, "The pack to write").required();
  terminal::add_build_flags(flags, command->build);
  flags.value("--depfile", "FILE", command->depfile, "Also list what was read, for Make, Ninja or CMake");
  flags.toggle("--watch", command->watch, "Build again after each save, until Ctrl+C");
  flags.value("--header", "FILE", command->header, "Also write a C++ header with a typed id for each name");
  flags.examples(
      "  spritepipe build hero.json -o hero.spak\n"
      "  spritepipe build sheets --grid 64x64 -o wardrobe.spak");
  flags.run([command](const terminal::Run& run) { run_build(*command, run); });
}

}  // namespace spritepipe::commands
