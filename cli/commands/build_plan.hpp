#pragma once

#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "commands/flags.hpp"
#include "commands/import_flags.hpp"
#include "formats/project_file.hpp"

namespace spritepipe::commands {

/// What to bake and how, as it was typed.
struct BuildFlags {
  std::vector<std::string> inputs{};
  ImportFlags import{};
  int page_size = 0;  ///< 0 for the default.
  bool no_fold = false;
  int jobs = 0;
  std::string project_text{};  ///< Stands for the file that is the only input, so that it can be tried unwritten.
  bool hide_misfits = false;   ///< Parts that do not fit their body are hidden there, and fail nothing.
};

/// All but the inputs, which each command places among its own arguments.
void add_build_flags(Flags& flags, BuildFlags& typed);

using formats::Dependencies;

struct BuildPlan {
  std::vector<formats::Source> sources{};  ///< The project's come first.
  bake::Options options{};
  std::optional<formats::ProjectFile> project{};

  /// What the project adds to a source; null for one that is not the project's.
  [[nodiscard]] const model::Markup* markup_of(std::size_t source) const;
};

/// Finds the sources, and adds what it looked at to `dependencies`, also when it then fails.
/// Throws UsageError and model::Failure.
[[nodiscard]] BuildPlan plan_build(const BuildFlags& typed, Dependencies& dependencies,
                                   model::Diagnostics& diagnostics);

/// The sprites of one source, as they are baked. Safe to call from many threads. Throws model::Failure.
[[nodiscard]] formats::LoadedSource load_planned(const BuildPlan& plan, std::size_t source,
                                                 model::Diagnostics& diagnostics);

}  // namespace spritepipe::commands
