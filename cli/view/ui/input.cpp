#include "view/ui/input.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <span>

namespace spritepipe::view {
namespace {

// GLFW's codes are places on a US keyboard.
int printed_key(int key) {
  if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
  const char* name = glfwGetKeyName(key, 0);
  return name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + GLFW_KEY_A : key;
}

ImVec2 point_at(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

Input& Input::of(GLFWwindow* window) { return *static_cast<Input*>(glfwGetWindowUserPointer(window)); }

Input::Input(GLFWwindow* window) {
  using Kind = Event::Kind;
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
    of(from).events_.push_back({.kind = Kind::move, .at = point_at(x, y)});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
    if (entered == GLFW_FALSE && !ImGui::IsAnyMouseDown()) {
      of(from).events_.push_back({.kind = Kind::move, .at = {-FLT_MAX, -FLT_MAX}});
    }
  });
  glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
    of(from).events_.push_back({.kind = Kind::wheel, .at = point_at(x, y)});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int) {
    if (button < ImGuiMouseButton_COUNT) of(from).events_.push_back({Kind::button, button, action});
  });
  glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int, int action, int) {
    if (key != GLFW_KEY_UNKNOWN) of(from).events_.push_back({Kind::key, printed_key(key), action});
  });
  glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) {
    of(from).events_.push_back({Kind::character, static_cast<int>(character)});
  });
  glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
    for (const char* path : std::span(paths, count)) of(from).dropped_.push_back(path_of(path));
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { of(from).events_.push_back({Kind::repaint}); });
  glfwSetFramebufferSizeCallback(window,
                                 [](GLFWwindow* from, int, int) { of(from).events_.push_back({Kind::repaint}); });
}

void Input::apply(const Event& event) {
  ImGuiIO& io = ImGui::GetIO();
  switch (event.kind) {
    case Event::Kind::repaint: break;
    case Event::Kind::move: mouse_ = event.at; break;
    case Event::Kind::wheel:
      io.MouseWheelH += event.at.x;
      io.MouseWheel += event.at.y;
      break;
    case Event::Kind::button: buttons_[event.code] = event.action != GLFW_RELEASE; break;
    case Event::Kind::key:
      io.KeysDown[event.code] = event.action != GLFW_RELEASE;
      key_ = io.KeysDown[event.code] ? event.code : 0;
      break;
    case Event::Kind::character: io.AddInputCharacter(event.code); break;
  }
}

void Input::feed() {
  key_ = 0;
  for (bool first = true; !events_.empty(); first = false) {
    const Event event = events_.front();
    const bool has_frame_to_itself = event.kind == Event::Kind::button || event.kind == Event::Kind::key;
    if (has_frame_to_itself && !first) break;
    events_.pop_front();
    apply(event);
    if (has_frame_to_itself) break;
  }
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = mouse_;
  std::copy(buttons_.begin(), buttons_.end(), io.MouseDown);
  io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
  io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
  io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT] || io.KeysDown[GLFW_KEY_RIGHT_ALT];
  io.KeySuper = io.KeysDown[GLFW_KEY_LEFT_SUPER] || io.KeysDown[GLFW_KEY_RIGHT_SUPER];
  modifiers_ = held();
}

int Input::held() {
  const ImGuiIO& io = ImGui::GetIO();
  return ((io.ConfigMacOSXBehaviors ? io.KeySuper : io.KeyCtrl) ? command : plain) | (io.KeyShift ? shift : plain);
}

}  // namespace spritepipe::view
