#include "build/plan.hpp"

#include <algorithm>

#include "bake/project/mark_up.hpp"
#include "build/project/add_project.hpp"
#include "build/read.hpp"
#include "build/sources/excluding_files.hpp"

namespace spritepipe::build {

std::size_t BuildPlan::source_count() const { return (project ? project->sources.size() : 0) + loose.size(); }

const Source& BuildPlan::source(std::size_t number) const {
  const std::size_t own = project ? project->sources.size() : 0;
  return project && number < own ? project->sources[number].source : loose[number - own];
}

const model::Markup* BuildPlan::markup_of(std::size_t source) const {
  if (!project || source >= project->sources.size()) return nullptr;
  return &project->project.markups[project->sources[source].markup];
}

const model::Cell* BuildPlan::cell_of(std::size_t source) const {
  if (!project || source >= project->sources.size()) return nullptr;
  const std::optional<model::Cell>& cell = project->sources[source].cell;
  return cell ? &*cell : nullptr;
}

namespace {

bool sets_anything(model::ImportOptions options) {
  if (options.pivot_from == model::PivotFrom::fractions) options.pivot_from = model::PivotFrom::unstated;
  return options != model::ImportOptions{};
}

BuildPlan plan_among(const ExcludingFiles& files, const model::BuildRequest& request, Dependencies& dependencies,
                     Diagnostics& diagnostics) {
  const model::ImportOptions& options = request.import;
  std::vector<Path> inputs;
  std::optional<Path> project;
  for (const std::string& input : request.inputs) {
    const Path path = path_of(input);
    std::optional<Path> found = project_file_at(files, path);
    if (!found && !request.project_text.empty() && request.inputs.size() == 1) found = path;
    if (found && project) throw UsageError("a pack is built from one project file, and " + input + " is a second");
    if (found) project = found;
    if (!found && !(files.is_file(path) && files.excludes(path))) inputs.push_back(path);
  }

  BuildPlan plan;
  if (project) {
    if (inputs.empty() && sets_anything(options)) {
      throw UsageError(text_of(*project) + " says how its sources are read: set grids, pivots and filters there");
    }
    dependencies.files.push_back(*project);
    const Bytes saved = request.project_text.empty() ? read_json_bytes(files, *project) : Bytes{};
    plan.project = read_project(files, request.project_text.empty() ? saved : bytes_of(request.project_text), *project,
                                dependencies, diagnostics);

    for (const Path& path : template_files(*plan.project)) dependencies.files.push_back(path);
  }
  FoundSources found = find_sources(files, inputs, options, diagnostics);
  dependencies.folders.insert(dependencies.folders.end(), found.folders.begin(), found.folders.end());
  for (const Path& folder : found.folders) {
    if (!files.exists(folder / project_file_name)) continue;
    diagnostics.warn({.file = text_of(folder / project_file_name),
                      .cause = "this project file lies below the input folder, so it is not used",
                      .hint = "build its own folder, or move it to the top"});
  }
  plan.loose = std::move(found.sources);
  if (request.page_size != 0) plan.options.page_size = request.page_size;
  if (request.no_fold) plan.options.fold = false;
  return plan;
}

}  // namespace

BuildPlan plan_build(const Files& files, const model::BuildRequest& request, Dependencies& dependencies,
                     Diagnostics& diagnostics) {
  std::vector<Path> roots;
  for (const std::string& input : request.inputs) {
    const bool is_project = !request.exclude.empty() && extension_of(path_of(input)) == ".json";
    if (is_project || files.is_folder(path_of(input)))
      roots.push_back(is_project ? folder_of(path_of(input)) : path_of(input));
  }
  const ExcludingFiles included(files, request.exclude, roots);
  // A mistyped input is no bad file to go on without.
  const auto exists = [&](const std::string& input) { return files.exists(path_of(input)); };
  const bool forgives = request.keep_going && std::ranges::all_of(request.inputs, exists);
  Diagnostics said;
  BuildPlan plan = plan_among(included, request, dependencies, forgives ? said : diagnostics);
  diagnostics.append(with_errors_forgiven(said));
  if (!request.exclude.empty()) included.warn_of_unmatched(request.inputs.front(), diagnostics);
  return plan;
}

Diagnostics with_errors_forgiven(const Diagnostics& said) {
  Diagnostics forgiven;
  for (Diagnostic item : said.items()) {
    if (item.severity == Severity::error) item.cause = "left out: " + item.cause;
    if (item.severity == Severity::note) {
      forgiven.note(std::move(item));
    } else {
      forgiven.warn(std::move(item));
    }
  }
  return forgiven;
}

LoadedSource load_planned(const Files& files, const BuildPlan& plan, std::size_t source, Diagnostics& diagnostics) {
  LoadedSource loaded = load_source(files, plan.source(source), diagnostics);
  if (const model::Markup* markup = plan.markup_of(source)) {
    for (model::Sprite& sprite : loaded.sprites) bake::mark_up(sprite, *markup);
  }
  return loaded;
}

}  // namespace spritepipe::build
