#include "view/ui/application.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

#include "terminal/print_diagnostics.hpp"
#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"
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
    constexpr double frame_seconds = 1.0 / 60;
    constexpr double idle_seconds = 0.02;  // A still window wakes this often, to notice saved files promptly.
    for (int frame = 0; frame < frames_to_settle; ++frame) draw_frame();
    glfwShowWindow(window_.handle());
    glfwSwapInterval(1);
    int frames_due = frames_to_settle;
    for (double before = glfwGetTime(); !done_;) {
      const bool moving = studio_.shows_sandbox ? sandbox_moves() : display_.playing && studio_.figure.moves();
      const double pause = frames_due > 0 || moving ? before + frame_seconds - glfwGetTime() : idle_seconds;
      pause > 0 && !input_.pending() ? glfwWaitEventsTimeout(pause) : glfwPollEvents();
      const double now = glfwGetTime();
      if (moving) advance(now - before);
      before = now;
      const bool reloaded = studio_.poll();
      if (reloaded) terminal::print_diagnostics(studio_.diagnostics(), {});
      if (reloaded || input_.pending() || glfwWindowShouldClose(window_.handle()) != 0) frames_due = frames_to_settle;
      if (frames_due == 0 && !moving) continue;
      const bool changed = draw_frame();
      frames_due = changed ? frames_to_settle : std::max(frames_due - 1, 0);
    }
  }

 private:
  [[nodiscard]] bool sandbox_moves() const { return !studio_.sandbox->paused || display_.rewinds; }

  void advance(double seconds) {
    const auto scaled = [&](float speed) { return Microseconds{std::llround(seconds * 1e6 * speed)}; };
    if (studio_.shows_sandbox) {
      studio_.sandbox->advance(scaled(display_.sandbox_speed), display_.rewinds);
    } else {
      studio_.figure.advance(scaled(display_.speed));
    }
  }

  Painter& painter() {
    const Pack& pack = studio_.figure.pack();
    if (!painter_ || painted_ != pack.hash()) painter_.emplace(pack, options_);
    painted_ = pack.hash();
    return *painter_;
  }

  void take_dropped_files(FrameContext& context) {
    const std::vector<Path> paths = input_.take_dropped();
    if (paths.size() == 1 && studio_.takes_as_palette(paths[0])) {
      context.change([paths](studio::Studio& studio) { studio.import_palette(paths[0]); });
    } else if (!paths.empty()) {
      dialogs_.confirm_leaving(context, [paths](studio::Studio& studio) { studio.open(paths); });
    }
  }

  // True when it changed anything.
  bool draw_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    input_.feed();
    ImGui::NewFrame();
    FrameContext context{studio_, painter(), input_, display_};
    context.painter.start_frame(studio_, flag_selection_);
    dialogs_.draw(context);
    take_dropped_files(context);
    if (run_menus(context, dialogs_) || glfwWindowShouldClose(window_.handle()) != 0) {
      glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
      dialogs_.confirm_leaving(context, [this](studio::Studio&) { done_ = true; });
    }
    main_window_.draw(context, dialogs_);
    flag_selection_ = context.flag_selection;
    present();
    apply(context.changes);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) studio_.editor.end_drag();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && studio_.sandbox) studio_.sandbox->end_drag();
    const std::string title = studio_.title();
    if (title != title_) glfwSetWindowTitle(window_.handle(), title.c_str());
    title_ = title;
    return !context.changes.empty();
  }

  void present() {
    ImGui::Render();
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(theme::backdrop);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_.handle());
  }

  void apply(const std::vector<FrameContext::Change>& changes) {
    for (const FrameContext::Change& change : changes) {
      try {
        change(studio_);
      } catch (const Failure& failure) {
        Diagnostics diagnostics;
        diagnostics.error(failure.diagnostic());
        dialogs_.tell("That did not work", terminal::diagnostics_text(diagnostics, {}));
      } catch (const UsageError& error) {
        dialogs_.tell("That did not work", error.what());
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
  MainWindow main_window_;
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
