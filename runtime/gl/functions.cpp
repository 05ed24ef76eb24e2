#include "gl/functions.hpp"

#include <cstring>
#include <string_view>

#include "core/error.hpp"

namespace spritepipe::gl::detail {
namespace {

using spritepipe::detail::make_error;

// One string and a loop take a tenth of the code of a statement for each function.
#define SPRITEPIPE_GL_NAME(Returned, name, ...) "gl" #name "\0"
constexpr char function_names[] = SPRITEPIPE_GL_FUNCTIONS(SPRITEPIPE_GL_NAME) "glPolygonMode\0";
#undef SPRITEPIPE_GL_NAME

// "4.6 (Core Profile)" gives 46, and "OpenGL ES 3.0 Mesa" 30.
int version_number(std::string_view text) {
  const std::size_t dot = text.find('.');
  if (dot == 0 || dot == std::string_view::npos || dot + 1 == text.size()) return 0;
  return (text[dot - 1] - '0') * 10 + (text[dot + 1] - '0');
}

}  // namespace

Result<Functions> load_functions(Loader loader) noexcept {
  Functions gl;
  gl.GetString = reinterpret_cast<decltype(gl.GetString)>(loader("glGetString"));
  const char* version = gl.GetString != nullptr ? gl.GetString(token::version) : nullptr;
  if (version == nullptr) return make_error(Status::graphics_failure, "no OpenGL context is current on this thread");
  gl.es = std::string_view(version).starts_with("OpenGL ES");
  if (version_number(version) < (gl.es ? 30 : 33)) {
    return make_error(Status::graphics_failure, "OpenGL 3.3 or OpenGL ES 3.0 is needed, but the context is ", version);
  }

  auto* member = reinterpret_cast<std::byte*>(&gl);
  const std::byte* end = member + (gl.es ? offsetof(Functions, PolygonMode) : offsetof(Functions, es));
  for (const char* name = function_names; member != end; name += std::strlen(name) + 1) {
    const Loader::Function function = loader(name);
    if (function == nullptr) return make_error(Status::graphics_failure, "the loader does not find ", name);
    std::memcpy(member, &function, sizeof function);
    member += sizeof function;
  }
  return gl;
}

void clear_errors(const Functions& gl) noexcept {
  // A driver has a few flags. The limit is for a lost context, which may go on reporting errors.
  constexpr int most_flags = 16;
  for (int flag = 0; flag < most_flags; ++flag) {
    if (gl.GetError() == 0) return;
  }
}

int get_integer(const Functions& gl, Token what) noexcept {
  int value = 0;
  gl.GetIntegerv(what, &value);
  return value;
}

}  // namespace spritepipe::gl::detail
