#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdio>

#include "recording/record.hpp"
#include "recording/script.hpp"
#include "window.hpp"

namespace {

constexpr const char* usage =
    "usage: spritepipe-demo [PACK] [--script FILE --record OUT.gif]\n"
    "  PACK      built from samples/spritepipe.json; by default demo.spak beside this program\n"
    "  --script  plays lines such as \"25 right jump\" (ticks, then buttons) with no display\n"
    "  --record  where the picture of that goes\n";

std::filesystem::path default_pack() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  return std::filesystem::path(folder ? reinterpret_cast<const char8_t*>(folder.get()) : u8"") / "demo.spak";
}

}  // namespace

int main(int argc, char** argv) try {
  std::filesystem::path pack;
  std::filesystem::path script;
  std::filesystem::path gif;
  bool understood = true;
  for (int i = 1; i < argc; ++i) {
    const std::string_view word = argv[i];
    if (word == "--help" || word == "-h") return std::fputs(usage, stdout) < 0 ? 1 : 0;
    if ((word == "--script" || word == "--record") && i + 1 < argc) {
      (word == "--script" ? script : gif) = argv[++i];
    } else {
      understood = understood && pack.empty() && !word.starts_with('-');
      pack = word;
    }
  }
  if (!understood || script.empty() != gif.empty()) {
    std::fputs(usage, stderr);
    return 2;
  }

  if (pack.empty()) pack = default_pack();
  if (script.empty()) {
    demo::play_in_window(pack);
  } else {
    demo::Game game{demo::Assets(pack)};
    demo::record(game, demo::read_script(script), gif);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "spritepipe-demo: error: %s\n", error.what());
  return 1;
}
