#include "commands/commands.hpp"

int main(int argc, char** argv) {
  using namespace spritepipe::commands;
  return run_program({"spritepipe", "Bakes pixel art into small, exact packs for games.", add_commands}, argc, argv);
}
