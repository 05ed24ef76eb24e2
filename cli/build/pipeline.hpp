#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bake/project/bake_project.hpp"
#include "build/cache/source_cache.hpp"
#include "build/plan.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::build {

/// Bakes inputs into a pack in memory; `packs::file_bytes` gives its file. `files` must outlive it.
class Pipeline {
 public:
  /// With `Runs::many`, a later run reads only the sources that have changed.
  enum class Runs { once, many };

  Pipeline(const Files& files, model::BuildRequest request, Runs runs = Runs::once)
      : files_(files), request_(std::move(request)), runs_(runs), cache_(files, request_, runs == Runs::many) {}

  /// Nothing when `diagnostics` has failed; every bad source is reported. Throws UsageError.
  [[nodiscard]] std::optional<Pack> run(Diagnostics& diagnostics);

  /// Promises that of the last run's dependencies only these have changed. If they are all pictures and .aseprite
  /// files, the next run neither searches the folders nor looks at the other sources.
  void expect_only(std::vector<Path> changed) { expected_ = std::move(changed); }
  /// Whether the last run did so, and therefore has the dependencies of the one before.
  [[nodiscard]] bool kept_its_plan() const { return kept_its_plan_; }

  /// Later runs take this in place of the project file's text; with none, they read the file again.
  void use_project_text(std::string text) {
    if (text != request_.project_text) expected_.clear();
    request_.project_text = std::move(text);
  }

  /// Of the last run, sorted.
  [[nodiscard]] Dependencies dependencies() const;

  /// The project file as it was last read, if there is one, and what was last baked of it.
  [[nodiscard]] const std::optional<ProjectFile>& project() const { return plan_.project; }
  [[nodiscard]] const bake::BakedProject& baked() const { return baked_; }
  /// With `Runs::many` and a project that has templates: all the rest, to which they can be added again quickly. It is
  /// there even if the templates failed.
  [[nodiscard]] const std::shared_ptr<const bake::PackBuilder>& without_templates() const { return without_templates_; }

 private:
  void read_sources(Diagnostics& diagnostics);
  [[nodiscard]] bool could_change_the_plan(const Path& edited) const;
  std::optional<Pack> bake(Diagnostics& diagnostics);
  bake::ProjectArt gather_art(Diagnostics& diagnostics) const;

  const Files& files_;
  model::BuildRequest request_;
  Runs runs_;
  SourceCache cache_;
  BuildPlan plan_;
  Dependencies planned_from_;
  Diagnostics said_in_planning_;
  bool succeeded_ = false;
  bool kept_its_plan_ = false;
  std::vector<Path> expected_;
  bake::BakedProject baked_;
  std::shared_ptr<const bake::PackBuilder> without_templates_;
};

/// Art to pack, in one call. Nothing when `diagnostics` has failed. Throws UsageError.
[[nodiscard]] inline std::optional<Pack> build_pack(const Files& files, const model::BuildRequest& request,
                                                    Diagnostics& diagnostics) {
  return Pipeline(files, request).run(diagnostics);
}

}  // namespace spritepipe::build
