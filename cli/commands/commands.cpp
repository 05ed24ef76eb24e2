#include "commands/commands.hpp"

namespace spritepipe::commands {

void add_commands([[maybe_unused]] Flags& program) {}

}  // namespace spritepipe::commands
