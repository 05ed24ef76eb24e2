// What a game's window would give the frozen programs. They declare these two functions themselves, so the
// signatures are frozen with them.
#include <optional>

#include "headless.hpp"

namespace headless = spritepipe::headless;

/// Makes an OpenGL context current, and binds a new, transparent framebuffer in it.
extern "C" void test_gl_open_canvas(int width, int height) {
  static const headless::Context context;
  static std::optional<headless::Canvas> canvas;
  canvas.emplace(spritepipe::Size{width, height});
}

extern "C" void* test_gl_find_function(const char* name) {
  return reinterpret_cast<void*>(headless::Context::loader()(name));
}
