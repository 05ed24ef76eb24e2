#include "commands/commands.hpp"

namespace spritepipe::commands {

void add_commands(Flags& program) {
  add_build(program);
  add_inspect(program);
  add_verify(program);
  add_render(program);
}

}  // namespace spritepipe::commands
