#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/files.hpp"

struct GLFWwindow;

namespace spritepipe::view {

/// The window's events, handed to Dear ImGui one press or release a frame, so that nothing that is typed or clicked
/// during a slow frame is lost. Keys have GLFW's codes, which unlike ImGui's are the same in every version.
class Input {
 public:
  enum Modifiers { plain = 0, command = 1, shift = 2 };  ///< `command` is Ctrl, or on macOS Cmd.

  explicit Input(GLFWwindow* window);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  /// Call after the GLFW backend's new frame, and before ImGui's.
  void feed();
  [[nodiscard]] bool pending() const { return !events_.empty() || !dropped_.empty(); }

  /// Whether a shortcut was pressed in this frame. Letters are those printed on the keys, in any layout.
  [[nodiscard]] bool pressed(int key, int modifiers = plain) const { return key == key_ && modifiers == modifiers_; }
  [[nodiscard]] bool is_down(int key) const { return keys_down_.contains(key); }
  [[nodiscard]] int held() const { return modifiers_; }

  /// Files dropped on the window since the last call.
  [[nodiscard]] std::vector<Path> take_dropped() { return std::exchange(dropped_, {}); }

 private:
  struct Event {
    enum class Kind { repaint, move, wheel, button, key, character } kind;
    int code = 0;
    int action = 0;
    ImVec2 at{};
  };

  static Input& of(GLFWwindow* window);
  void apply(const Event& event);

  std::deque<Event> events_;
  std::vector<Path> dropped_;
  ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
  std::array<bool, ImGuiMouseButton_COUNT> buttons_{};
  std::set<int> keys_down_;
  int key_ = 0;
  int modifiers_ = plain;
};

}  // namespace spritepipe::view
