#include <fmt/core.h>

#include <set>

#include <memory>

#include "commands/commands.hpp"
#include "commands/figures.hpp"
#include "commands/pipeline.hpp"
#include "commands/project/id_header.hpp"
#include "commands/watch.hpp"
#include "formats/depfile.hpp"
#include "formats/output_guard.hpp"
#include "formats/pack_file.hpp"
#include "formats/staged_files.hpp"

namespace spritepipe::commands {
namespace {

struct BuildCommand {
  BuildFlags build;
  std::string output;
  std::string depfile;
  bool watch = false;
  std::string header;
};

void require_distinct_outputs(const BuildCommand& command) {
  std::set<formats::Path> paths;
  for (const std::string& output : {command.output, command.header, command.depfile}) {
    if (!output.empty() && !paths.insert(std::filesystem::absolute(formats::path_of(output)).lexically_normal()).second)
      throw UsageError(output + " is named for two outputs");
  }
}

void write_outputs(const BuildCommand& command, const Pack& pack, const Dependencies& dependencies) {
  formats::StagedFiles files(formats::system::Durability::on_disk);
  const auto stage = [&](const std::string& output, formats::ByteView content) {
    formats::refuse_to_overwrite(formats::path_of(output), dependencies.files);
    formats::refuse_to_overwrite_art(formats::path_of(output), formats::OutputKind::other);
    files.stage(formats::path_of(output), content);
  };
  if (!command.depfile.empty()) {
    std::vector<formats::Path> inputs = dependencies.files;
    inputs.insert(inputs.end(), dependencies.folders.begin(), dependencies.folders.end());
    stage(command.depfile, formats::bytes_of(formats::depfile_text(formats::path_of(command.output), inputs)));
  }
  if (!command.header.empty()) {
    // A header that stays as it is rebuilds no code.
    const formats::Path path = formats::path_of(command.header);
    const std::string text = id_header(pack, formats::text_of(path.stem()));
    const std::string old(formats::text_in(formats::read_file_start(path, text.size() + 1)));
    if (!old.empty() && !is_id_header(old)) {
      throw model::Failure({.file = command.header,
                            .cause = "spritepipe did not write this file, so it is not overwritten",
                            .hint = "name another file, or remove this one first"});
    }
    if (old != text) stage(command.header, formats::bytes_of(text));
  }
  stage(command.output, formats::bytes_of(pack));
  files.commit();
}

void print_built(const std::string& output, const Pack& pack) {
  std::uint64_t frames = 0;
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) frames += pack.sprite(id).frame_count;
  fmt::print("{}: {}, {}, {} of texture\n", output, counted(pack.count(Kind::sprite), "sprite"),
             counted(frames, "frame"), bytes_text(texture_bytes(pack)));
}

void run_build(const BuildCommand& command, const ReportingOptions& reporting, model::Diagnostics& diagnostics) {
  require_distinct_outputs(command);
  const auto deliver = [&](const Pack& pack, const Pipeline& pipeline) {
    write_outputs(command, pack, pipeline.dependencies());
    print_built(command.output, pack);
  };
  if (command.watch) return build_on_each_save(command.build, reporting, deliver);
  Pipeline pipeline(command.build);
  if (const std::optional<Pack> pack = pipeline.run(diagnostics)) deliver(*pack, pipeline);
}

}  // namespace

void add_build(Flags& program) {
  const auto command = std::make_shared<BuildCommand>();
  Flags flags = program.command("build", "Bake art into a pack");
  flags.values("INPUT", "PATH", command->build.inputs, "Exports, .aseprite files, images, folders or a project file")
      .required();
  flags.value("-o,--output", "PACK", command->output, "The pack to write").required();
  add_build_flags(flags, command->build);
  flags.value("--depfile", "FILE", command->depfile, "Also list what was read, for Make, Ninja or CMake");
  flags.toggle("--watch", command->watch, "Build again after each save, until Ctrl+C");
  flags.value("--header", "FILE", command->header, "Also write a C++ header with a typed id for each name");
  flags.examples(
      "  spritepipe build hero.json -o hero.spak\n"
      "  spritepipe build sheets --grid 64x64 -o wardrobe.spak");
  flags.run([command, &reporting = flags.reporting()](model::Diagnostics& diagnostics) {
    run_build(*command, reporting, diagnostics);
  });
}

}  // namespace spritepipe::commands
