#include <fmt/core.h>

#include <memory>

#include "commands/commands.hpp"
#include "commands/embedded_files.hpp"
#include "commands/figures.hpp"
#include "commands/parallel.hpp"
#include "commands/pipeline.hpp"
#include "commands/project/survey.hpp"
#include "formats/staged_files.hpp"

namespace spritepipe::commands {
namespace init {
namespace {

using formats::Json;

struct Command {
  std::string folder;
  ImportFlags import;
  int jobs = 0;
  bool force = false;
};

struct Trial {
  std::optional<Pack> pack;
  bake::BakedProject baked;
  model::Diagnostics said;
};

Trial try_project(const Json& project, const formats::Path& path, int jobs) {
  Pipeline pipeline({.inputs = {formats::text_of(path)},
                     .jobs = jobs,
                     .project_text = formats::json_text(project),
                     .hide_misfits = true});
  Trial trial;
  trial.pack = pipeline.run(trial.said);
  trial.baked = pipeline.baked();
  return trial;
}

void excuse_misfits(const bake::BakedProject& baked, Json& project, model::Diagnostics& diagnostics) {
  for (const bake::Wardrobe& wardrobe : baked.wardrobes) {
    for (const bake::BoundPart& part : wardrobe.parts) {
      Json rule = Json::object();
      std::string misfits;
      for (std::size_t i = 0; i < part.cover.size(); ++i) {
        const bake::ClipCover& cover = part.cover[i];
        const bool hidden = cover.lacking && cover.filled == model::Mismatch::error;
        const bool stretched = cover.frames != 0 && cover.frames != wardrobe.rig.clips[i].frame_count;
        if (hidden) rule.set("missingClip", "hide");
        if (stretched) rule.set("otherFrameCount", "stretch");
        if (hidden || stretched) {
          misfits += fmt::format("{}{} in \"{}\"", misfits.empty() ? "" : ", ", hidden ? "hidden" : "stretched",
                                 wardrobe.rig.clips[i].name);
        }
      }
      if (rule.items.empty()) continue;
      Json& rules = project.find("parts") != nullptr ? *project.find("parts") : project.set("parts", Json::object());
      if (const Json* earlier = rules.find(part.plan.name)) rule.set("slot", *earlier->find("slot"));
      rules.set(part.plan.name, rule);
      diagnostics.warn({.file = baked.files[part.plan.files.front().sprite],
                        .cause = "its clips are not all the body's, so a rule under \"parts\" has it " + misfits,
                        .hint = "if a tag is only misnamed, rename it and take that rule out"});
    }
  }
}

// Only what builds is kept, so a wrong guess costs its own keys and no more.
Pack guess_project(const Survey& survey, const formats::Path& path, int jobs, Json& project,
                   model::Diagnostics& diagnostics) {
  const bake::IndexedSprite* body = guess_body(survey);
  guess_sources(survey, body, project);
  Trial trial;
  for (const auto& [cast, ramps] : {std::pair{true, true}, {true, false}, {false, true}, {false, false}}) {
    Json guessed = project;
    if (cast && body != nullptr) guess_cast(survey, body->sprite, guessed);
    if (ramps) guess_ramps(survey, guessed);
    const std::string objection = trial.said.items().empty() ? "" : trial.said.items().back().cause;
    trial = try_project(guessed, path, jobs);
    if (!trial.pack) continue;
    if (!objection.empty()) {
      diagnostics.warn({.file = formats::text_of(path),
                        .cause = fmt::format("it has no \"{}\": {}", cast ? "ramps" : "bodies", objection)});
    }
    project = std::move(guessed);
    excuse_misfits(trial.baked, project, diagnostics);
    return *trial.pack;
  }
  throw model::Failure(trial.said.items().back());
}

void print_written(const formats::Path& path, const Pack& pack) {
  const std::uint32_t bodies = pack.count(Kind::body);
  fmt::print("{}: {}, {} {}, {}, {}\n", formats::text_of(path), counted(pack.count(Kind::sprite), "sprite"), bodies,
             bodies == 1 ? "body" : "bodies", counted(pack.count(Kind::part), "part"),
             counted(pack.count(Kind::ramp), "ramp"));
  if (bodies > 0) fmt::print("The order of \"slots\", bottom to top, is guessed from their names: check it.\n");
  fmt::print("Next: spritepipe build {} -o game.spak\n", formats::text_of(path));
}

void run(const Command& command, model::Diagnostics& diagnostics) {
  const formats::Path folder = formats::path_of(command.folder);
  const formats::Path path = folder / formats::project_file_name;
  std::error_code error;
  if (!std::filesystem::is_directory(folder, error)) {
    throw model::Failure({.file = command.folder, .cause = "there is no such folder"});
  }
  if (!command.force && std::filesystem::exists(path, error)) {
    throw model::Failure({.file = formats::text_of(path), .cause = "it exists already", .hint = "--force replaces it"});
  }
  const Survey survey = survey_folder(folder, import_options(command.import), command.jobs, diagnostics);
  if (diagnostics.failed()) return;
  Json project = Json::object({{"$schema", ".schemas/spritepipe.schema.json"}});
  const Pack pack = guess_project(survey, path, command.jobs, project, diagnostics);
  if (diagnostics.failed()) return;
  formats::StagedFiles files;
  for (const char* schema : {"spritepipe.schema.json", "templates.schema.json"})
    files.stage(folder / ".schemas" / schema, embedded_file(schema));
  files.stage(path, formats::bytes_of(formats::json_text(project) + "\n"));
  files.commit();
  print_written(path, pack);
}

}  // namespace
}  // namespace init

void add_init(Flags& program) {
  const auto command = std::make_shared<init::Command>();
  Flags flags = program.command("init", "Write a project file for the art in a folder");
  flags.value("FOLDER", "PATH", command->folder, "Where the art is, and spritepipe.json goes").required();
  flags.toggle("--force", command->force, "Replace a project file that is there");
  add_import_flags(flags, command->import);
  add_jobs_flag(flags, command->jobs);
  flags.examples("  spritepipe init art\n  spritepipe init sheets --grid 48x48");
  flags.run([command](model::Diagnostics& diagnostics) { init::run(*command, diagnostics); });
}

}  // namespace spritepipe::commands
