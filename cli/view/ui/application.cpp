#include "view/ui/application.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

#include "terminal/print_diagnostics.hpp"
#include "view/ui/menus.hpp"
#include "view/ui/theme.hpp"
#include "view/ui/workbench.hpp"
#include "view/window.hpp"

namespace spritepipe::view {
namespace {

class ImGuiSession {
 public:
  ImGuiSession(GLFWwindow* window, const Files& files) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    int width = 0;
    int pixels = 0;
    float scale = 1;
    glfwGetWindowSize(window, &width, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    glfwGetWindowContentScale(window, &scale, nullptr);
    const float density = static_cast<float>(std::max(pixels, 1)) / static_cast<float>(std::max(width, 1));
    apply_theme(files, std::max(scale / density, 1.0F), density);
  }
  ImGuiSession(const ImGuiSession&) = delete;
  ImGuiSession& operator=(const ImGuiSession&) = delete;
  ~ImGuiSession() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
  }
};

void fit_to_screen(GLFWwindow* window) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return;
  Size room;
  Size size;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
  glfwGetWindowSize(window, &size.width, &size.height);
  if (room.width > 0 && room.height > 0)
    glfwSetWindowSize(window, std::min(size.width, room.width), std::min(size.height, room.height));
  glfwSetWindowSizeLimits(window, 900, 520, GLFW_DONT_CARE, GLFW_DONT_CARE);
}

class Application {
 public:
  Application(studio::Studio& studio, PaintOptions options, bool playing)
      : studio_(studio), options_(std::move(options)), display_{.playing = playing} {}

  void run() {
    fit_to_screen(window_.handle());
    // ImGui takes a few frames to settle after a change; then a still picture costs nothing.
    constexpr int frames_to_settle = 4;
    for (int frame = 0; frame < frames_to_settle; ++frame) draw_frame();
    glfwShowWindow(window_.handle());
    glfwSwapInterval(1);
    int frames_due = frames_to_settle;
    for (double before = glfwGetTime(); !done_;) {
      const bool moving = display_.playing && studio_.figure.moves();
      const double pause = input_.pending() ? 0 : frames_due > 0 || moving ? before + 1.0 / 60 - glfwGetTime() : 0.02;
      pause > 0 ? glfwWaitEventsTimeout(pause) : glfwPollEvents();
      const double now = glfwGetTime();
      if (moving) studio_.figure.advance(Microseconds{std::llround((now - before) * 1e6 * display_.speed)});
      before = now;
      const bool reloaded = studio_.poll();
      if (reloaded) terminal::print_diagnostics(studio_.diagnostics(), {});
      if (reloaded || input_.pending() || glfwWindowShouldClose(window_.handle()) != 0) frames_due = frames_to_settle;
      if (frames_due == 0 && !moving) continue;
      frames_due = draw_frame() ? frames_to_settle : std::max(frames_due - 1, 0);
    }
  }

 private:
  Painter& painter() {
    const Pack& pack = studio_.figure.pack();
    if (!painter_ || painted_ != pack.hash()) painter_.emplace(pack, options_);
    painted_ = pack.hash();
    return *painter_;
  }

  void take_dropped_files(Desk& desk) {
    const std::vector<Path> paths = input_.take_dropped();
    if (paths.size() == 1 && studio_.takes_as_palette(paths[0])) {
      desk.change([paths](studio::Studio& studio) { studio.import_palette(paths[0]); });
    } else if (!paths.empty()) {
      dialogs_.leave_document(desk, [paths](studio::Studio& studio) { studio.open(paths); });
    }
  }

  // True when it changed anything.
  bool draw_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    input_.feed();
    ImGui::NewFrame();
    Desk desk{studio_, painter(), input_, display_};
    desk.painter.start_frame(studio_, flag_selection_);
    dialogs_.draw(desk);
    take_dropped_files(desk);
    if (run_menus(desk, dialogs_) || glfwWindowShouldClose(window_.handle()) != 0) {
      glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
      dialogs_.leave_document(desk, [this](studio::Studio&) { done_ = true; });
    }
    workbench_.draw(desk, dialogs_);
    flag_selection_ = desk.flag_selection;
    present();
    apply(desk.changes);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) studio_.editor.end_drag();
    const std::string title = studio_.title();
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_.handle(), title.c_str());
    return !desk.changes.empty();
  }

  void present() {
    ImGui::Render();
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(ink::backdrop);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_.handle());
  }

  void apply(const std::vector<Desk::Change>& changes) {
    for (const Desk::Change& change : changes) {
      try {
        change(studio_);
      } catch (const Failure& failure) {
        Diagnostics diagnostics;
        diagnostics.error(failure.diagnostic());
        dialogs_.tell("That did not work", terminal::diagnostics_text(diagnostics, {}));
      }
    }
  }

  studio::Studio& studio_;
  PaintOptions options_;
  Display display_;
  Window window_{{1360, 840}};
  ImGuiSession session_{window_.handle(), studio_.files()};
  Input input_{window_.handle()};
  std::optional<Painter> painter_;
  std::uint64_t painted_ = 0;
  Workbench workbench_;
  Dialogs dialogs_;
  std::string title_;
  bool flag_selection_ = false;
  bool done_ = false;
};

}  // namespace

void run_application(studio::Studio& studio, const PaintOptions& options, bool playing) {
  Application(studio, options, playing).run();
}

}  // namespace spritepipe::view
