#include "view/window.hpp"

#include <GLFW/glfw3.h>

namespace spritepipe::view {
namespace {

[[noreturn]] void give_up(const std::string& cause) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  const Diagnostic diagnostic{.cause = detail == nullptr ? cause : cause + " (" + detail + ")",
                              .hint = "`spritepipe render PACK -o OUT.png` draws the same scenes without a display"};
  glfwTerminate();
  throw Failure(diagnostic);
}

}  // namespace

Window::Window(Size size) {
  if (glfwInit() == GLFW_FALSE) give_up("there is no display to open a window on");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  handle_ = glfwCreateWindow(size.width, size.height, "spritepipe-view", nullptr, nullptr);
  if (handle_ == nullptr) give_up("the display offers no OpenGL 3.3");
  glfwMakeContextCurrent(handle_);
}

Window::~Window() { glfwTerminate(); }

gl::Loader Window::loader() { return glfwGetProcAddress; }

}  // namespace spritepipe::view
