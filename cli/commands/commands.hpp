#pragma once

#include "terminal/flags.hpp"

namespace spritepipe::commands {

/// Declares every subcommand of `spritepipe`.
void add_commands(terminal::Flags& program);

// One file each.
void add_build(terminal::Flags& program);
void add_credits(terminal::Flags& program);
void add_diff(terminal::Flags& program);
void add_export(terminal::Flags& program);
void add_init(terminal::Flags& program);
void add_inspect(terminal::Flags& program);
void add_outfit(terminal::Flags& program);
void add_palette(terminal::Flags& program);
void add_preview(terminal::Flags& program);
void add_recolor(terminal::Flags& program);
void add_render(terminal::Flags& program);
void add_report(terminal::Flags& program);
void add_simulate(terminal::Flags& program);
void add_verify(terminal::Flags& program);

}  // namespace spritepipe::commands
