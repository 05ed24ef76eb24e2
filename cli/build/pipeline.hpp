#pragma once

#include <optional>

#include "bake/drawing_pool.hpp"
#include "bake/project/bake_project.hpp"
#include "build/plan.hpp"
#include "build/source_cache.hpp"
#include "spritepipe/pack.hpp"
#include <memory>

namespace spritepipe::build {

/// Bakes inputs into a pack in memory; `packs::file_bytes` gives its file. `files` must outlive it.
class Pipeline {
 public:
  /// With `Runs::many`, a later run reads only the sources that have changed.
  enum class Runs { once, many };

  Pipeline(const Files& files, model::BuildRequest request, Runs runs = Runs::once)
      : files_(files), request_(std::move(request)), runs_(runs) {}

  /// Nothing when `diagnostics` has failed; every bad source is reported. Throws UsageError.
  [[nodiscard]] std::optional<Pack> run(Diagnostics& diagnostics);

  /// Of the last run, sorted. After a failed one, also all that earlier runs read.
  [[nodiscard]] const Dependencies& dependencies() const { return dependencies_; }

  /// The project file as it was last read, if there is one, and what was last baked of it.
  [[nodiscard]] const std::optional<ProjectFile>& project() const { return project_; }
  [[nodiscard]] const bake::BakedProject& baked() const { return baked_; }
  /// With `Runs::many` and a project that has templates: all the rest, to which they can be added again quickly. It is
  /// there even if the templates failed.
  [[nodiscard]] const std::shared_ptr<const bake::PackBuilder>& without_templates() const { return without_templates_; }

 private:
  std::optional<Pack> bake(Dependencies& dependencies, Diagnostics& diagnostics);
  bake::ProjectArt index_sources(const BuildPlan& plan, Dependencies& dependencies, Diagnostics& diagnostics);

  const Files& files_;
  model::BuildRequest request_;
  Runs runs_;
  SourceCache cache_;
  bake::DrawingPool drawings_;
  Dependencies dependencies_;
  std::optional<ProjectFile> project_;
  bake::BakedProject baked_;
  std::shared_ptr<const bake::PackBuilder> without_templates_;
};

/// Art to pack, in one call. Nothing when `diagnostics` has failed. Throws UsageError.
[[nodiscard]] inline std::optional<Pack> build_pack(const Files& files, const model::BuildRequest& request,
                                                    Diagnostics& diagnostics) {
  return Pipeline(files, request).run(diagnostics);
}

}  // namespace spritepipe::build
