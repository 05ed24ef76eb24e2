#include <fmt/core.h>

#include <memory>

#include "commands/commands.hpp"
#include "commands/figures.hpp"
#include "commands/pipeline.hpp"
#include "commands/project/id_header.hpp"
#include "commands/watch.hpp"
#include "formats/depfile.hpp"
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

void refuse_overwriting(const std::string& output, const std::vector<formats::Path>& sources) {
  const formats::Path path = formats::path_of(output);
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return;
  for (const formats::Path& source : sources) {
    if (!std::filesystem::equivalent(path, source, ignored)) continue;
    throw model::Failure({.file = output,
                          .cause = "the output would overwrite a source",
                          .hint = "name another file; packs usually end in .spak"});
  }
}

void write_outputs(const BuildCommand& command, const Pack& pack, const Dependencies& dependencies) {
  formats::StagedFiles files(formats::system::Durability::on_disk);
  const auto stage = [&](const std::string& output, formats::ByteView content) {
    refuse_overwriting(output, dependencies.files);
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
    if (formats::text_in(formats::read_file_start(path, text.size() + 1)) != text)
      stage(command.header, formats::bytes_of(text));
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
