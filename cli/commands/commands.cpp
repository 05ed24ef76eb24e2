#include "commands/commands.hpp"

namespace spritepipe::commands {

void add_commands(terminal::Flags& program) {
  add_build(program);
  add_inspect(program);
  add_verify(program);
  add_render(program);
  add_init(program);
  add_report(program);
  add_simulate(program);
  add_recolor(program);
  add_palette(program);
  add_export(program);
  add_preview(program);
  add_diff(program);
  add_outfit(program);
  add_credits(program);
}

}  // namespace spritepipe::commands
