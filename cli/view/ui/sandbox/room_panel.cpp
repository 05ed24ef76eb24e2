#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <array>
#include <string>
#include <string_view>

#include "tools/simulate/trace.hpp"
#include "view/ui/sandbox/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

void draw_outlines(const studio::Bout& bout, const ViewTransform& transform) {
  constexpr std::array colors{IM_COL32(150, 150, 160, 160), IM_COL32(84, 200, 120, 255), IM_COL32(255, 60, 200, 255)};
  for (const studio::Bout::Outline& outline : bout.outlines()) {
    const Area area = transform.to_screen(outline.area);
    ImGui::GetWindowDrawList()->AddRect(area.min, area.max, colors.at(static_cast<std::size_t>(outline.kind)));
  }
}

// A line for each fighter, in the picture's corner.
void describe_fighters(const studio::Bout& bout, ImVec2 corner) {
  for (const action::Fighter& fighter : bout.fighters()) {
    const action::Activity doing = activity(bout.templates(), fighter);
    std::string text = fmt::format("{} {}/{}", doing.template_name, fighter.health, doing.full_health);
    if (!doing.action.empty())
      text += fmt::format("   {} {} {}", doing.action, doing.step + 1, tools::simulate::name_of(doing.phase));
    if (doing.hit_stopped) text += "   hit-stop";
    for (const std::string_view waiting : doing.buffered)
      text += waiting.empty() ? "" : fmt::format("   [{}]", waiting);
    ImGui::GetWindowDrawList()->AddText(corner, fighter.id == 0 ? theme::text : theme::faint, text.c_str());
    corner.y += em(1.1F);
  }
}

}  // namespace

RoomPanel::~RoomPanel() { glDeleteTextures(1, &texture_); }

void RoomPanel::toolbar(FrameContext& context) {
  const studio::Sandbox& sandbox = *context.studio.sandbox;
  if (icon_button(Icon::previous) || context.shortcut(',')) context.play(&studio::Sandbox::step_back);
  tooltip("A tick back (comma)");
  ImGui::SameLine(0, 1);
  if (icon_button(sandbox.paused ? Icon::play : Icon::pause) || context.shortcut('P')) {
    context.play([](studio::Sandbox& changed) { changed.paused = !changed.paused; });
  }
  tooltip("Play or pause (P)");
  ImGui::SameLine(0, 1);
  if (icon_button(Icon::next) || context.shortcut('.')) context.play(&studio::Sandbox::step);
  tooltip("A tick on (full stop)");
  ImGui::SameLine();
  lit_button("Rewind", context.display.rewinds);
  context.display.rewinds =
      ImGui::IsItemActive() || (context.input.is_down(GLFW_KEY_R) && !ImGui::GetIO().WantTextInput);
  tooltip("Hold to rewind (R)");
  ImGui::SameLine();
  if (lit_button("Again", false) || context.shortcut(GLFW_KEY_ENTER)) {
    context.play([lineup = sandbox.bout().lineup()](studio::Sandbox& changed) { changed.line_up(lineup); });
  }
  tooltip("Start the fight again (Enter)");
  ImGui::SameLine();
  if (lit_button("Boxes", shows_boxes_) || context.shortcut('B')) shows_boxes_ = !shows_boxes_;
  tooltip("Show bodies, hurt boxes and hits (B)");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(7));
  ImGui::SliderFloat("##speed", &context.display.sandbox_speed, 0.1F, 1, "speed %.2f", ImGuiSliderFlags_NoInput);
  ImGui::SameLine();
  label(fmt::format("{} ms", sandbox.bout().time().count() / 1000), theme::faint);
}

void RoomPanel::draw(FrameContext& context) {
  toolbar(context);
  const studio::Bout& bout = context.studio.sandbox->bout();
  const model::Image picture = bout.picture();
  if (texture_ == 0) glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               picture.pixels.data());

  const Area area{ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + ImGui::GetContentRegionAvail()};
  const Rect whole{0, 0, picture.width, picture.height};
  const ViewTransform transform = fitting(whole, area, 8);
  const Area shown = transform.to_screen(whole);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui passes a texture's number as a pointer.
  ImGui::GetWindowDrawList()->AddImage(texture_id(texture_), shown.min, shown.max);
  if (shows_boxes_) draw_outlines(bout, transform);
  describe_fighters(bout, transform.to_screen(20, 2));
}

}  // namespace spritepipe::view
