#include <cmath>

#include "base/figures.hpp"
#include "terminal/print_diagnostics.hpp"
#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

void pane(const char* name, const Area& area, ImGuiWindowFlags flags, const std::function<void()>& content) {
  ImGui::SetNextWindowPos(area.min);
  ImGui::SetNextWindowSize(area.size());
  flags |= ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
           ImGuiWindowFlags_NoBringToFrontOnFocus;
  if (ImGui::Begin(name, nullptr, flags)) content();
  ImGui::End();
}

void failure_banner(const studio::Studio& studio) {
  if (!studio.diagnostics().failed()) return;
  const std::string text = terminal::diagnostics_text(studio.diagnostics(), {});
  const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x - em(2.2F)).y;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::failure);
  ImGui::PushStyleColor(ImGuiCol_Border, theme::failure);
  ImGui::BeginChild("failure", {0, std::min(height + em(2.6F), em(9))}, true);  // A border brings padding.
  label("The last save does not build. This is the last good pack.", theme::trouble);
  paragraph(text, theme::text);
  ImGui::EndChild();
  ImGui::PopStyleColor(2);
}

void status_line(FrameContext& context, Dialogs& dialogs) {
  const Diagnostics& diagnostics = context.studio.diagnostics();
  const Area line{ImGui::GetWindowPos() + ImVec2(em(0.7F), 0),
                  ImGui::GetWindowPos() + ImGui::GetWindowSize() - ImVec2(em(0.7F), 0)};
  const std::string message = context.studio.is_building() ? "Building..." : context.studio.status_message();
  label_in(line, context.status.empty() ? message : context.status,
           context.status.empty() ? theme::faint : theme::text);
  if (diagnostics.items().empty() || diagnostics.failed()) return;
  ImGui::SetCursorScreenPos({line.max.x - em(7), line.min.y});
  if (ImGui::InvisibleButton("warnings", {em(7), line.size().y}))
    dialogs.tell("Warnings", terminal::diagnostics_text(diagnostics, {}));
  label_in(last_item(), counted(diagnostics.items().size(), "warning"), theme::event, 1);
}

void welcome(FrameContext& context, Dialogs& dialogs) {
  const ImVec2 middle = ImGui::GetWindowPos() + ImGui::GetWindowSize() * 0.5F;
  label_in({middle - ImVec2(em(20), em(3)), middle + ImVec2(em(20), 0)},
           "Drop a pack, a project, a sprite or a folder of art here.", theme::text, 0.5F);
  ImGui::SetCursorScreenPos(middle - ImVec2(em(4), 0));
  if (lit_button("Open...", true, em(8))) dialogs.open_art(context.studio);
}

}  // namespace

void MainWindow::middle(FrameContext& context, Dialogs& dialogs) {
  failure_banner(context.studio);
  if (!ImGui::BeginTabBar("views")) return;
  const auto tab = [](const char* name, const std::function<void()>& content) {
    if (!ImGui::BeginTabItem(name)) return;
    content();
    ImGui::EndTabItem();
  };
  tab("Stage", [&] { stage_.draw(context, dialogs); });
  tab("Pages", [&] { textures_.draw_pages(context); });
  tab("LUT", [&] { textures_.draw_lut(context); });
  ImGui::EndTabBar();
}

void MainWindow::sandbox(FrameContext& context, const Area& area) {
  const float left = area.min.x + em(21);
  const float lower = std::floor(area.min.y + area.size().y * 0.63F);
  pane("controls", {area.min, {left - 1, area.max.y}}, 0, [&] { draw_controls_panel(context); });
  pane("room", {{left, area.min.y}, {area.max.x, lower - 1}}, ImGuiWindowFlags_NoScrollbar, [&] {
    failure_banner(context.studio);
    room_.draw(context);
  });
  pane("moves", {{left, lower}, area.max}, 0, [&] { moves_.draw(context); });
}

void MainWindow::draw(FrameContext& context, Dialogs& dialogs) {
  constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const float top = ImGui::GetFrameHeight();
  const float bottom = size.y - em(1.7F);
  const float left = em(19);
  const float right = size.x - em(21);
  const float lower = bottom - em(12);
  if (context.studio.shows_sandbox) {
    sandbox(context, {{0, top}, {size.x, bottom}});
  } else if (context.studio.figure.pack().count(Kind::sprite) == 0) {
    pane("welcome", {{0, top}, {size.x, bottom}}, 0, [&] { welcome(context, dialogs); });
  } else {
    // First, so that what was typed in it applies before a click elsewhere selects something else.
    pane("palette", {{right + 1, top}, {size.x, bottom}}, 0,
         [&] { context.display.editing ? frame_.draw(context) : palette_.draw(context, dialogs); });
    pane("wardrobe", {{0, top}, {left - 1, lower - 1}}, fixed, [&] { wardrobe_.draw(context, dialogs); });
    pane("middle", {{left, top}, {right, lower - 1}}, fixed, [&] { middle(context, dialogs); });
    pane("timeline", {{0, lower}, {right, bottom}}, fixed, [&] { timeline_.draw(context); });
  }
  pane("status", {{0, bottom}, size}, fixed | ImGuiWindowFlags_NoBackground, [&] { status_line(context, dialogs); });
}

}  // namespace spritepipe::view
