#include "commands/build_plan.hpp"

#include "bake/project/mark_up.hpp"
#include "commands/parallel.hpp"
#include "templates/templates.hpp"

namespace spritepipe::commands {

void add_build_flags(Flags& flags, BuildFlags& typed) {
  add_import_flags(flags, typed.import);
  flags.value("--page-size", "N", typed.page_size, "The longest side of a texture page (default: 2048)")
      .between(16, 16384);
  flags.toggle("--no-fold", typed.no_fold, "Give each layer its own drawing, even where it is a recolour of another");
  add_jobs_flag(flags, typed.jobs);
}

const model::Markup* BuildPlan::markup_of(std::size_t source) const {
  if (!project || source >= project->sources.size()) return nullptr;
  return &project->project.markups[project->sources[source].markup];
}

BuildPlan plan_build(const BuildFlags& typed, Dependencies& dependencies, model::Diagnostics& diagnostics) {
  const formats::ImportOptions options = import_options(typed.import);
  std::vector<formats::Path> inputs;
  std::optional<formats::Path> project;
  for (const std::string& input : typed.inputs) {
    const formats::Path path = formats::path_of(input);
    const std::optional<formats::Path> found = typed.project_text.empty() ? formats::project_file_at(path) : path;
    if (found && project) throw UsageError("a pack is built from one project file, and " + input + " is a second");
    if (found) project = found;
    if (!found) inputs.push_back(path);
  }

  BuildPlan plan;
  if (project) {
    if (inputs.empty() && options != formats::ImportOptions{}) {
      throw UsageError(formats::text_of(*project) +
                       " says how its sources are read: set grids, pivots and filters there");
    }
    dependencies.files.push_back(*project);
    const formats::Bytes saved = typed.project_text.empty() ? formats::read_file(*project) : formats::Bytes{};
    plan.project = formats::read_project(typed.project_text.empty() ? saved : formats::bytes_of(typed.project_text),
                                         *project, dependencies, diagnostics);
    for (const formats::ProjectSource& source : plan.project->sources) plan.sources.push_back(source.source);
    if (plan.project->templates)
      templates::list_files(*plan.project->templates, plan.project->folder, dependencies.files);
  }
  const formats::FoundSources found = formats::find_sources(inputs, options, diagnostics);
  dependencies.folders.insert(dependencies.folders.end(), found.folders.begin(), found.folders.end());
  for (const formats::Path& folder : found.folders) {
    std::error_code ignored;
    if (!std::filesystem::exists(folder / formats::project_file_name, ignored)) continue;
    diagnostics.warn({.file = formats::text_of(folder / formats::project_file_name),
                      .cause = "this project file lies below the input folder, so it is not used",
                      .hint = "build its own folder, or move it to the top"});
  }
  plan.sources.insert(plan.sources.end(), found.sources.begin(), found.sources.end());
  if (typed.page_size != 0) plan.options.page_size = typed.page_size;
  if (typed.no_fold) plan.options.fold = false;
  return plan;
}

formats::LoadedSource load_planned(const BuildPlan& plan, std::size_t source, model::Diagnostics& diagnostics) {
  formats::LoadedSource loaded = formats::load_source(plan.sources[source], diagnostics);
  if (const model::Markup* markup = plan.markup_of(source)) {
    for (model::Sprite& sprite : loaded.sprites) bake::mark_up(sprite, *markup);
  }
  return loaded;
}

}  // namespace spritepipe::commands
