#include "fuzz/targets/targets.hpp"

#include <array>
#include <stdexcept>

#include "base/diagnostics.hpp"

namespace spritepipe::fuzz {

std::span<const Target> all_targets() {
  static const std::array targets{aseprite_target(), export_target(),  png_target(),          gif_target(),
                                  bmp_target(),      tga_target(),     animated_png_target(), palette_target(),
                                  pack_target(),     project_target(), wardrobe_target(),     outfit_target(),
                                  fighter_target(),  credits_target(), file_name_target()};
  return targets;
}

bool try_input(const Target& target, ByteView input) {
  try {
    target.run(input);
    return true;
  } catch (const Failure& failure) {
    require(!failure.diagnostic().cause.empty(), "a refusal has a cause");
    return false;
  }
}

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

void refuse_if_slow(std::int64_t pixels) {
  if (pixels > 1 << 16) throw Failure({.file = "input", .cause = "too large to fuzz"});
}

}  // namespace spritepipe::fuzz
