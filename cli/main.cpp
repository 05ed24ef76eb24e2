#include "commands/commands.hpp"

int main(int argc, char** argv) {
  using namespace spritepipe;
  return terminal::run_program(
      {"spritepipe", "Bakes pixel art into small, exact packs for games.", commands::add_commands}, argc, argv);
}
