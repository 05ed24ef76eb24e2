#include "view/ui/workbench.hpp"

#include <fmt/core.h>

#include "terminal/print_diagnostics.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

void pane(const char* name, const Area& area, const std::function<void()>& content, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos(area.min);
  ImGui::SetNextWindowSize(area.size());
  if (ImGui::Begin(name, nullptr,
                   flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                       ImGuiWindowFlags_NoBringToFrontOnFocus)) {
    content();
  }
  ImGui::End();
}

void failure_banner(const studio::Studio& studio) {
  if (!studio.diagnostics().failed()) return;
  const std::string text = terminal::diagnostics_text(studio.diagnostics(), {});
  const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x - em(2.2F)).y;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ink::failure);
  ImGui::BeginChild("failure", {0, std::min(height + em(2.6F), em(9))}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
  label("The last save does not build. This is the last good pack.", ink::trouble);
  paragraph(text, ink::text);
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

void status_line(Desk& desk, Dialogs& dialogs) {
  const Diagnostics& diagnostics = desk.studio.diagnostics();
  const Area line{ImGui::GetWindowPos() + ImVec2(em(0.7F), 0),
                  ImGui::GetWindowPos() + ImGui::GetWindowSize() - ImVec2(em(0.7F), 0)};
  label_in(line, desk.status.empty() ? desk.studio.news() : desk.status, desk.status.empty() ? ink::faint : ink::text);
  if (diagnostics.items().empty() || diagnostics.failed()) return;
  ImGui::SetCursorScreenPos({line.max.x - em(7), line.min.y});
  if (ImGui::InvisibleButton("warnings", {em(7), line.size().y}))
    dialogs.tell("Warnings", terminal::diagnostics_text(diagnostics, {}));
  const std::size_t count = diagnostics.items().size();
  label_in(last_item(), fmt::format("{} warning{}", count, count == 1 ? "" : "s"), ink::event, 1);
}

void welcome(Desk& desk, Dialogs& dialogs) {
  const ImVec2 middle = ImGui::GetWindowPos() + ImGui::GetWindowSize() * 0.5F;
  label_in({middle - ImVec2(em(20), em(3)), middle + ImVec2(em(20), 0)},
           "Drop a pack, a project, a sprite or a folder of art here.", ink::text, 0.5F);
  ImGui::SetCursorScreenPos(middle - ImVec2(em(4), 0));
  if (lit_button("Open...", true, em(8))) dialogs.open_art(desk.studio);
}

}  // namespace

void Workbench::middle(Desk& desk) {
  failure_banner(desk.studio);
  if (!ImGui::BeginTabBar("views")) return;
  const auto tab = [](const char* name, const std::function<void()>& content) {
    if (!ImGui::BeginTabItem(name)) return;
    content();
    ImGui::EndTabItem();
  };
  tab("Stage", [&] { stage_.draw(desk); });
  tab("Pages", [&] { textures_.draw_pages(desk); });
  tab("LUT", [&] { textures_.draw_lut(desk); });
  ImGui::EndTabBar();
}

void Workbench::draw(Desk& desk, Dialogs& dialogs) {
  constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const float top = ImGui::GetFrameHeight();
  const float bottom = size.y - em(1.7F);
  const float left = em(19);
  const float right = size.x - em(21);
  const float lower = bottom - em(12);
  if (desk.studio.figure.pack().count(Kind::sprite) == 0) {
    pane("welcome", {{0, top}, {size.x, bottom}}, [&] { welcome(desk, dialogs); });
  } else {
    // First, so that what was typed in it applies before a click elsewhere selects something else.
    pane("palette", {{right + 1, top}, {size.x, bottom}}, [&] { palette_.draw(desk, dialogs); });
    pane(
        "wardrobe", {{0, top}, {left - 1, lower - 1}}, [&] { wardrobe_.draw(desk); }, fixed);
    pane(
        "middle", {{left, top}, {right, lower - 1}}, [&] { middle(desk); }, fixed);
    pane(
        "timeline", {{0, lower}, {right, bottom}}, [&] { timeline_.draw(desk); }, fixed);
  }
  pane(
      "status", {{0, bottom}, size}, [&] { status_line(desk, dialogs); }, fixed | ImGuiWindowFlags_NoBackground);
}

}  // namespace spritepipe::view
