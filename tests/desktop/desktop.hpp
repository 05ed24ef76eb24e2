#pragma once

#include <sys/types.h>
#include <xcb/xcb.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::testing {

/// Waits as long as a busy machine may need, and throws with `what` if `done` never holds.
void eventually(const std::string& what, const std::function<bool()>& done);

/// A running program, which is ended with this. Its standard error goes to `errors`.
class Child {
 public:
  Child(const std::vector<std::string>& words, const std::string& display, const Path& errors = "/dev/null");
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  [[nodiscard]] int exit_status();

 private:
  pid_t id_ = 0;
};

/// An X server of its own, with a mouse, a keyboard and no window manager.
class Desktop {
 public:
  Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  [[nodiscard]] const std::string& display() const { return display_; }

  /// Runs xdotool commands, such as "key ctrl+s".
  void input(const std::string& commands) const;
  void click(Point at) const;
  /// As a file manager does it.
  void drop(const Path& path) const;
  /// As the window's close button does it.
  void ask_to_close() const;

  /// Of the visible window; empty while there is none.
  [[nodiscard]] std::string title() const;
  /// A place at least `step` pixels inside a patch of this colour. With 0, its first pixel.
  [[nodiscard]] std::optional<Point> find(Color color, Rect area, int step = 4) const;

 private:
  [[nodiscard]] xcb_window_t window() const;
  [[nodiscard]] xcb_atom_t atom(std::string_view name) const;
  void send(std::string_view type, const std::vector<std::uint32_t>& data) const;

  std::unique_ptr<Child> server_;
  std::string display_;
  xcb_connection_t* connection_ = nullptr;
  xcb_window_t root_ = 0;
};

}  // namespace spritepipe::testing
