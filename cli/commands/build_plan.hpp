#pragma once

#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "commands/flags.hpp"
#include "commands/import_flags.hpp"
#include "formats/sources.hpp"

namespace spritepipe::commands {

/// What to bake and how, as it was typed.
struct BuildFlags {
  std::vector<std::string> inputs;
  ImportFlags import;
  int page_size = 0;  ///< 0 for the default.
  bool no_fold = false;
  int jobs = 0;
};

/// All but the inputs, which each command places among its own arguments.
void add_build_flags(Flags& flags, BuildFlags& typed);

/// What a build depends on.
struct Dependencies {
  std::vector<formats::Path> files;
  std::vector<formats::Path> folders;  ///< A file that is added to one, or taken from it, changes the build.
};

struct BuildPlan {
  std::vector<formats::Source> sources;
  bake::Options options;
};

/// Finds the sources, and adds what it looked at to `dependencies`, also when it then fails.
/// Throws UsageError and model::Failure.
[[nodiscard]] BuildPlan plan_build(const BuildFlags& typed, Dependencies& dependencies,
                                   model::Diagnostics& diagnostics);

/// The sprites of one source, as they are baked. Safe to call from many threads. Throws model::Failure.
[[nodiscard]] formats::LoadedSource load_planned(const BuildPlan& plan, std::size_t source,
                                                 model::Diagnostics& diagnostics);

}  // namespace spritepipe::commands
