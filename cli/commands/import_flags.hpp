#pragma once

#include <string>

#include "commands/flags.hpp"
#include "formats/sources.hpp"

namespace spritepipe::commands {

/// The flags that say how sources are read, as they were typed.
struct ImportFlags {
  std::string grid;
  int margin = 0;
  int spacing = 0;
  std::string pivot;
  formats::NameFilter layers;
  formats::NameFilter tags;
  bool sequences = false;
};

void add_import_flags(Flags& flags, ImportFlags& typed);

/// Throws UsageError.
[[nodiscard]] formats::ImportOptions import_options(const ImportFlags& typed);

}  // namespace spritepipe::commands
