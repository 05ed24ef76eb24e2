#pragma once

#include "commands/flags.hpp"

namespace spritepipe::commands {

/// Declares every subcommand of `spritepipe`.
void add_commands(Flags& program);

// One file each.
void add_build(Flags& program);
void add_diff(Flags& program);
void add_export(Flags& program);
void add_init(Flags& program);
void add_inspect(Flags& program);
void add_palette(Flags& program);
void add_preview(Flags& program);
void add_recolor(Flags& program);
void add_render(Flags& program);
void add_report(Flags& program);
void add_simulate(Flags& program);
void add_verify(Flags& program);

}  // namespace spritepipe::commands
