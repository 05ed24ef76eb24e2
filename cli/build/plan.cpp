#include "build/plan.hpp"

#include "bake/project/mark_up.hpp"
#include "build/project/add_project.hpp"

namespace spritepipe::build {

const model::Markup* BuildPlan::markup_of(std::size_t source) const {
  if (!project || source >= project->sources.size()) return nullptr;
  return &project->project.markups[project->sources[source].markup];
}

const model::Cell* BuildPlan::cell_of(std::size_t source) const {
  if (!project || source >= project->sources.size()) return nullptr;
  const std::optional<model::Cell>& cell = project->sources[source].cell;
  return cell ? &*cell : nullptr;
}

BuildPlan plan_build(const Files& files, const model::BuildRequest& request, Dependencies& dependencies,
                     Diagnostics& diagnostics) {
  const model::ImportOptions& options = request.import;
  std::vector<Path> inputs;
  std::optional<Path> project;
  for (const std::string& input : request.inputs) {
    const Path path = path_of(input);
    const std::optional<Path> found = request.project_text.empty() ? project_file_at(files, path) : path;
    if (found && project) throw UsageError("a pack is built from one project file, and " + input + " is a second");
    if (found) project = found;
    if (!found) inputs.push_back(path);
  }

  BuildPlan plan;
  if (project) {
    if (inputs.empty() && options != model::ImportOptions{}) {
      throw UsageError(text_of(*project) + " says how its sources are read: set grids, pivots and filters there");
    }
    dependencies.files.push_back(*project);
    const Bytes saved = request.project_text.empty() ? files.read(*project) : Bytes{};
    plan.project = read_project(files, request.project_text.empty() ? saved : bytes_of(request.project_text), *project,
                                dependencies, diagnostics);
    for (const ProjectSource& source : plan.project->sources) plan.sources.push_back(source.source);
    for (const Path& path : template_files(*plan.project)) dependencies.files.push_back(path);
  }
  const FoundSources found = find_sources(files, inputs, options, diagnostics);
  dependencies.folders.insert(dependencies.folders.end(), found.folders.begin(), found.folders.end());
  for (const Path& folder : found.folders) {
    if (!files.exists(folder / project_file_name)) continue;
    diagnostics.warn({.file = text_of(folder / project_file_name),
                      .cause = "this project file lies below the input folder, so it is not used",
                      .hint = "build its own folder, or move it to the top"});
  }
  plan.sources.insert(plan.sources.end(), found.sources.begin(), found.sources.end());
  if (request.page_size != 0) plan.options.page_size = request.page_size;
  if (request.no_fold) plan.options.fold = false;
  return plan;
}

LoadedSource load_planned(const Files& files, const BuildPlan& plan, std::size_t source, Diagnostics& diagnostics) {
  LoadedSource loaded = load_source(files, plan.sources[source], diagnostics);
  if (const model::Markup* markup = plan.markup_of(source)) {
    for (model::Sprite& sprite : loaded.sprites) bake::mark_up(sprite, *markup);
  }
  return loaded;
}

}  // namespace spritepipe::build
