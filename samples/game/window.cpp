#include "window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdio>

#include "drawing/painter.hpp"
#include "sound/speaker.hpp"

namespace demo {
namespace {

constexpr int no_pad_button = -1;

struct Binding {
  Button button;
  int key;
  int pad_button;
};

constexpr auto bindings = std::to_array<Binding>({
    {left, GLFW_KEY_A, GLFW_GAMEPAD_BUTTON_DPAD_LEFT},
    {right, GLFW_KEY_D, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT},
    {up, GLFW_KEY_W, GLFW_GAMEPAD_BUTTON_DPAD_UP},
    {down, GLFW_KEY_S, GLFW_GAMEPAD_BUTTON_DPAD_DOWN},
    {jump, GLFW_KEY_SPACE, GLFW_GAMEPAD_BUTTON_A},
    {attack, GLFW_KEY_J, GLFW_GAMEPAD_BUTTON_X},
    {special, GLFW_KEY_K, GLFW_GAMEPAD_BUTTON_Y},
    {roll, GLFW_KEY_L, GLFW_GAMEPAD_BUTTON_B},
    {block, GLFW_KEY_I, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
    {sprint, GLFW_KEY_LEFT_SHIFT, GLFW_GAMEPAD_BUTTON_LEFT_THUMB},
    {rewind, GLFW_KEY_R, GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
    {hair, GLFW_KEY_1, GLFW_GAMEPAD_BUTTON_START},
    {skin, GLFW_KEY_2, GLFW_GAMEPAD_BUTTON_RIGHT_THUMB},
    {crowd, GLFW_KEY_3, GLFW_GAMEPAD_BUTTON_BACK},
    {heal, GLFW_KEY_H, no_pad_button},
    {flask, GLFW_KEY_U, no_pad_button},
    {swap, GLFW_KEY_Q, no_pad_button},
});

Controls read_controls(GLFWwindow* window) {
  GLFWgamepadstate pad{};
  for (int slot = 0; slot <= GLFW_JOYSTICK_LAST; ++slot) {
    if (glfwGetGamepadState(slot, &pad) == GLFW_TRUE) break;
  }
  Controls controls{.stick_x = pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], .stick_y = pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
  for (const auto& [button, key, pad_button] : bindings) {
    controls.held[button] =
        glfwGetKey(window, key) == GLFW_PRESS || (pad_button != no_pad_button && pad.buttons[pad_button] == GLFW_PRESS);
  }
  // A trigger rests at -1, and a pad that is not there reads 0.
  if (pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0.5F) controls.held.set(heal);
  if (pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0.5F) controls.held.set(flask);
  if (pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y] < -0.5F) controls.held.set(swap);
  return controls;
}

std::shared_ptr<GLFWwindow> open_window() {
  GLFWwindow* window = nullptr;
  if (glfwInit() == GLFW_TRUE) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    window = glfwCreateWindow(3 * least_view.width, 3 * least_view.height, "spritepipe demo", nullptr, nullptr);
  }
  if (window == nullptr) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    throw std::runtime_error(std::string("cannot open a window: ") + (cause != nullptr ? cause : "no cause given") +
                             "\n  hint: --script FILE --record OUT.gif needs no display");
  }
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  // A tap between two ticks must not be lost.
  glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
  return {window, [](GLFWwindow*) { glfwTerminate(); }};
}

void reload(const std::filesystem::path& pack_file, Game& game, Painter& painter) {
  try {
    const Assets rebuilt(pack_file);
    if (rebuilt.pack.hash() == game.assets.pack.hash()) return;
    Painter fresh(glfwGetProcAddress, rebuilt.pack);
    game.reload(rebuilt);
    painter = std::move(fresh);
    std::fprintf(stderr, "%s: reloaded\n", pack_file.string().c_str());
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s; keeping the last good pack\n", error.what());
  }
}

}  // namespace

void play_in_window(const std::filesystem::path& pack_file) {
  std::error_code missing;
  auto written = last_write_time(pack_file, missing);
  Game game{Assets(pack_file)};
  const std::shared_ptr<GLFWwindow> window = open_window();
  Painter painter(glfwGetProcAddress, game.assets.pack);
  Speaker speaker;

  double next_tick = glfwGetTime();
  while (glfwWindowShouldClose(window.get()) == GLFW_FALSE && glfwGetKey(window.get(), GLFW_KEY_ESCAPE) != GLFW_PRESS) {
    glfwWaitEventsTimeout(std::max(next_tick - glfwGetTime(), 0.0001));
    if (const auto now = last_write_time(pack_file, missing); !missing && now != written) {
      written = now;
      reload(pack_file, game, painter);
    }
    // After a long stall the game slows down rather than racing to catch up.
    const double now = glfwGetTime();
    next_tick = std::max(next_tick, now - 0.2);
    while (next_tick <= now) {
      next_tick += 1.0 / tick_rate;
      game.tick(read_controls(window.get()));
      speaker.update(game.time.audio_rate(), game.sounds);
    }
    sp::gl::Target target;
    glfwGetFramebufferSize(window.get(), &target.size.width, &target.size.height);
    painter.paint(game, target);
    glfwSwapBuffers(window.get());
  }
}

}  // namespace demo
