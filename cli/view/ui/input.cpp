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

struct HeldKeys {
  bool control, shift, alt, super;
};

#if IMGUI_VERSION_NUM < 18700

// Up to 1.86, ImGui samples a state that its user keeps.
void tell_key(int key, bool is_down) { ImGui::GetIO().KeysDown[key] = is_down; }

void tell_wheel(ImVec2 turn) {
  ImGui::GetIO().MouseWheelH += turn.x;
  ImGui::GetIO().MouseWheel += turn.y;
}

void tell_state(ImVec2 mouse, std::span<const bool> buttons, HeldKeys held) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = mouse;
  std::ranges::copy(buttons, io.MouseDown);
  io.KeyCtrl = held.control;
  io.KeyShift = held.shift;
  io.KeyAlt = held.alt;
  io.KeySuper = held.super;
}

#else

// Later versions take events, with codes of their own. These are the keys that text fields use.
void tell_key(int key, bool is_down) {
  constexpr std::pair<int, ImGuiKey> editing_keys[] = {
      {GLFW_KEY_TAB, ImGuiKey_Tab},     {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},      {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
      {GLFW_KEY_UP, ImGuiKey_UpArrow},  {GLFW_KEY_DOWN, ImGuiKey_DownArrow},      {GLFW_KEY_HOME, ImGuiKey_Home},
      {GLFW_KEY_END, ImGuiKey_End},     {GLFW_KEY_INSERT, ImGuiKey_Insert},       {GLFW_KEY_DELETE, ImGuiKey_Delete},
      {GLFW_KEY_ENTER, ImGuiKey_Enter}, {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace}, {GLFW_KEY_ESCAPE, ImGuiKey_Escape}};
  ImGuiIO& io = ImGui::GetIO();
  if (key >= GLFW_KEY_A && key <= GLFW_KEY_Z)
    io.AddKeyEvent(static_cast<ImGuiKey>(ImGuiKey_A + key - GLFW_KEY_A), is_down);
  for (const auto& [ours, theirs] : editing_keys) {
    if (key == ours) io.AddKeyEvent(theirs, is_down);
  }
}

void tell_wheel(ImVec2 turn) { ImGui::GetIO().AddMouseWheelEvent(turn.x, turn.y); }

void tell_state(ImVec2 mouse, std::span<const bool> buttons, HeldKeys held) {
#if IMGUI_VERSION_NUM < 18900
  constexpr ImGuiKey modifiers[] = {ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt, ImGuiKey_ModSuper};
#else
  constexpr ImGuiKey modifiers[] = {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super};
#endif
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigInputTrickleEventQueue = false;  // They come one a frame as it is.
  io.AddMousePosEvent(mouse.x, mouse.y);
  for (int button = 0; button < std::ssize(buttons); ++button) io.AddMouseButtonEvent(button, buttons[button]);
  io.AddKeyEvent(modifiers[0], held.control);
  io.AddKeyEvent(modifiers[1], held.shift);
  io.AddKeyEvent(modifiers[2], held.alt);
  io.AddKeyEvent(modifiers[3], held.super);
}

#endif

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
  const bool goes_down = event.action != GLFW_RELEASE;
  switch (event.kind) {
    case Event::Kind::repaint: break;
    case Event::Kind::move: mouse_ = event.at; break;
    case Event::Kind::wheel: tell_wheel(event.at); break;
    case Event::Kind::button: buttons_[event.code] = goes_down; break;
    case Event::Kind::key:
      tell_key(event.code, goes_down);
      keys_down_.erase(event.code);
      if (goes_down) keys_down_.insert(event.code);
      key_ = goes_down ? event.code : 0;
      break;
    case Event::Kind::character: ImGui::GetIO().AddInputCharacter(event.code); break;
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
  const HeldKeys held{.control = is_down(GLFW_KEY_LEFT_CONTROL) || is_down(GLFW_KEY_RIGHT_CONTROL),
                      .shift = is_down(GLFW_KEY_LEFT_SHIFT) || is_down(GLFW_KEY_RIGHT_SHIFT),
                      .alt = is_down(GLFW_KEY_LEFT_ALT) || is_down(GLFW_KEY_RIGHT_ALT),
                      .super = is_down(GLFW_KEY_LEFT_SUPER) || is_down(GLFW_KEY_RIGHT_SUPER)};
  tell_state(mouse_, buttons_, held);
  const bool commands = ImGui::GetIO().ConfigMacOSXBehaviors ? held.super : held.control;
  modifiers_ = (commands ? command : plain) | (held.shift ? shift : plain);
}

}  // namespace spritepipe::view
