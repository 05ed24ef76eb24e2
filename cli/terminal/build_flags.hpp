#pragma once

#include "model/requests.hpp"
#include "terminal/flags.hpp"

namespace spritepipe::terminal {

/// The flags that say how sources are read.
void add_import_flags(Flags& flags, model::ImportOptions& options);

/// The same, and all else of a build but its inputs, which each command places among its own arguments.
void add_build_flags(Flags& flags, model::BuildRequest& request);

}  // namespace spritepipe::terminal
