#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "spritepipe/gl.hpp"

struct GLFWwindow;

namespace spritepipe::view {

/// A GLFW window whose OpenGL 3.3 context is current. One at a time.
class Window {
 public:
  /// Starts hidden. Throws Failure where there is no display or no OpenGL 3.3.
  explicit Window(Size size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  [[nodiscard]] GLFWwindow* handle() const { return handle_; }
  [[nodiscard]] static gl::Loader loader();

 private:
  GLFWwindow* handle_ = nullptr;
};

/// The value, or else a Failure with the runtime's reason.
template <class T>
[[nodiscard]] T required(Result<T> result) {
  if (!result) throw Failure({.cause = result.error().message()});
  return *std::move(result);
}

}  // namespace spritepipe::view
