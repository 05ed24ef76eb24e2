#include "commands/build_plan.hpp"

#include "commands/parallel.hpp"

namespace spritepipe::commands {

void add_build_flags(Flags& flags, BuildFlags& typed) {
  add_import_flags(flags, typed.import);
  flags.value("--page-size", "N", typed.page_size, "The longest side of a texture page (default: 2048)")
      .between(16, 16384);
  flags.toggle("--no-fold", typed.no_fold, "Give each layer its own drawing, even where it is a recolour of another");
  add_jobs_flag(flags, typed.jobs);
}

BuildPlan plan_build(const BuildFlags& typed, Dependencies& dependencies, model::Diagnostics& diagnostics) {
  std::vector<formats::Path> inputs;
  for (const std::string& input : typed.inputs) inputs.push_back(formats::path_of(input));

  formats::FoundSources found = formats::find_sources(inputs, import_options(typed.import), diagnostics);
  dependencies.folders.insert(dependencies.folders.end(), found.folders.begin(), found.folders.end());
  BuildPlan plan{.sources = std::move(found.sources)};
  if (typed.page_size != 0) plan.options.page_size = typed.page_size;
  if (typed.no_fold) plan.options.fold = false;
  return plan;
}

formats::LoadedSource load_planned(const BuildPlan& plan, std::size_t source, model::Diagnostics& diagnostics) {
  return formats::load_source(plan.sources[source], diagnostics);
}

}  // namespace spritepipe::commands
