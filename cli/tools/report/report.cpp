#include "tools/report/report.hpp"

#include "build/pipeline.hpp"

namespace spritepipe::tools::report {

std::optional<Report> report_on(const Files& files, const std::string& project, int jobs, Diagnostics& diagnostics) {
  if (!build::project_file_at(files, path_of(project))) {
    throw Failure({.file = project,
                   .cause = "this is no project file, nor a folder that holds spritepipe.json",
                   .hint = "`spritepipe init FOLDER` writes one"});
  }
  build::Pipeline pipeline(files, {.inputs = {project}, .jobs = jobs, .hide_misfits = true});
  const std::optional<Pack> pack = pipeline.run(diagnostics);
  if (!pack) return std::nullopt;
  return Report{*pack, bake::art_budget(pipeline.baked(), *pack)};
}

}  // namespace spritepipe::tools::report
