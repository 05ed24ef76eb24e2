#pragma once

#include "commands/flags.hpp"

namespace spritepipe::commands {

/// Declares every subcommand of `spritepipe`.
void add_commands(Flags& program);

// One file each.

}  // namespace spritepipe::commands
