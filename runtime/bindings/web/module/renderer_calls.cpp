// The runtime's own OpenGL renderer, on the functions that src/webgl.ts gives the module.

#include <string_view>

#include "bindings/web/module/calls.hpp"
#include "gl/functions.hpp"

namespace spritepipe::gl::detail {

// NOLINTBEGIN(bugprone-macro-parentheses)
#define SPRITEPIPE_GL_IMPORT(Returned, name, ...) extern "C" Returned webgl_##name(__VA_ARGS__);
SPRITEPIPE_GL_FUNCTIONS(SPRITEPIPE_GL_IMPORT)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace spritepipe::gl::detail

namespace spritepipe::web {
namespace {

// The renderer asks only for the version, and JavaScript has no text that it could point to.
const char* webgl_version(gl::detail::Token /*name*/) { return "OpenGL ES 3.0"; }

gl::Loader::Function find_webgl_function(const char* wanted) {
  using Function = gl::Loader::Function;
  const std::string_view name = wanted;
  if (name == "glGetString") return reinterpret_cast<Function>(&webgl_version);
#define SPRITEPIPE_GL_FIND(Returned, function, ...) \
  if (name == "gl" #function) return reinterpret_cast<Function>(&gl::detail::webgl_##function);
  SPRITEPIPE_GL_FUNCTIONS(SPRITEPIPE_GL_FIND)
  return nullptr;
}

}  // namespace

SPRITEPIPE_EXPORT(renderer_create)(const SharedAssets* assets)->Status {
  Result<gl::Renderer> renderer = gl::Renderer::create(find_webgl_function, (*assets)->pack);
  return renderer ? answer_object(new gl::Renderer(std::move(*renderer))) : answer(renderer.error());
}

// It makes no GL call: JavaScript deletes the objects, whose context may be lost or gone.
SPRITEPIPE_EXPORT(renderer_free)(gl::Renderer* renderer)->void {
  renderer->abandon();
  delete renderer;
}

SPRITEPIPE_EXPORT(renderer_draw)
(gl::Renderer* renderer, const DrawList* list, int width, int height, float x, float y, float zoom)->Status {
  return answer(Error{renderer->draw(*list, {{width, height}}, {x, y, zoom}), {}});
}

}  // namespace spritepipe::web
