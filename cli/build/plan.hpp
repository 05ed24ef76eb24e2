#pragma once

#include <vector>

#include "bake/bake.hpp"
#include "build/project_file.hpp"
#include "model/requests.hpp"

namespace spritepipe::build {

struct BuildPlan {
  std::vector<Source> loose{};  ///< The sources that are not the project's, which are numbered after those.
  bake::Options options{};
  std::optional<ProjectFile> project{};

  [[nodiscard]] std::size_t source_count() const;
  [[nodiscard]] const Source& source(std::size_t number) const;
  /// What the project adds to a source; null for one that is not the project's.
  [[nodiscard]] const model::Markup* markup_of(std::size_t source) const;
  /// Null for a source that is not the wardrobe's.
  [[nodiscard]] const model::Cell* cell_of(std::size_t source) const;
};

/// Finds the sources, and adds what it looked at to `dependencies`, also when it then fails.
/// Throws UsageError and Failure.
[[nodiscard]] BuildPlan plan_build(const Files& files, const model::BuildRequest& request, Dependencies& dependencies,
                                   Diagnostics& diagnostics);

/// For `--keep-going`: each error becomes a warning that its file is left out.
[[nodiscard]] Diagnostics with_errors_forgiven(const Diagnostics& said);

/// The sprites of one source, as they are baked. Safe to call from many threads. Throws Failure.
[[nodiscard]] LoadedSource load_planned(const Files& files, const BuildPlan& plan, std::size_t source,
                                        Diagnostics& diagnostics);

}  // namespace spritepipe::build
