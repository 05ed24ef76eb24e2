#pragma once

#include <optional>

#include "bake/project/bake_project.hpp"
#include "commands/build_plan.hpp"
#include "commands/source_cache.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::commands {

/// Bakes inputs into a pack in memory; `formats::bytes_of(pack)` gives its file.
class Pipeline {
 public:
  /// With `Runs::many`, a later run reads only the sources that have changed.
  enum class Runs { once, many };

  explicit Pipeline(BuildFlags typed, Runs runs = Runs::once) : typed_(std::move(typed)), runs_(runs) {}

  /// Nothing when `diagnostics` has failed; every bad source is reported. Throws UsageError.
  [[nodiscard]] std::optional<Pack> run(model::Diagnostics& diagnostics);

  /// Of the last run, sorted. After a failed one, also all that earlier runs read.
  [[nodiscard]] const Dependencies& dependencies() const { return dependencies_; }

  /// The project file as it was last read, if there is one, and what was last baked of it.
  [[nodiscard]] const std::optional<formats::ProjectFile>& project() const { return project_; }
  [[nodiscard]] const bake::BakedProject& baked() const { return baked_; }

 private:
  std::optional<Pack> bake(Dependencies& dependencies, model::Diagnostics& diagnostics);
  bake::IndexedSprites index_sources(const BuildPlan& plan, Dependencies& dependencies,
                                     model::Diagnostics& diagnostics);

  BuildFlags typed_;
  Runs runs_;
  SourceCache cache_;
  Dependencies dependencies_;
  std::optional<formats::ProjectFile> project_;
  bake::BakedProject baked_;
};

}  // namespace spritepipe::commands
