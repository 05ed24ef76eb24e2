#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

void scope_buttons(Display& display) {
  const float half = share_of_line(2);
  if (lit_button("This frame", display.edited_frames == studio::Frames::this_one, half))
    display.edited_frames = studio::Frames::this_one;
  ImGui::SameLine();
  if (lit_button("Whole clip", display.edited_frames == studio::Frames::whole_clip, half))
    display.edited_frames = studio::Frames::whole_clip;
  tooltip("A duration, a box or a point then goes on every frame of the clip");
}

void slice_list(FrameContext& context) {
  Display& display = context.display;
  heading("Boxes and points");
  if (context.shortcut(GLFW_KEY_F2)) focus_next_field();
  ImGui::SetNextItemWidth(-em(5.5F));
  ImGui::InputTextWithHint("##slice", "A name", &display.slice, ImGuiInputTextFlags_AutoSelectAll);
  tooltip("The name of the box or point that is drawn next (F2)");
  ImGui::SameLine();
  const std::vector<packs::NamedSlice> slices = studio::editable_slices(context.studio.figure);
  const bool is_there = std::ranges::count(slices, display.slice, &packs::NamedSlice::name) > 0;
  if ((ImGui::Button("Remove", {-1, 0}) || context.shortcut(GLFW_KEY_DELETE)) && is_there) {
    context.edit_project([display](const packs::Figure& figure) {
      return studio::slice_edits(figure, display.edited_frames, display.slice, {});
    });
  }
  tooltip("Take it off this frame, or the whole clip (Delete)");
  for (const packs::NamedSlice& slice : slices) {
    if (list_row(slice.name, slice.name == display.slice)) display.slice = slice.name;
    const Rect box = slice.info.bounds;
    const std::string size = box.width * box.height == 1 ? "" : fmt::format("    {} × {}", box.width, box.height);
    label_in(last_item(), fmt::format("{}, {}{} ", box.x, box.y, size), theme::faint, 1);
  }
}

}  // namespace

void FramePanel::draw(FrameContext& context) {
  const packs::Figure& figure = context.studio.figure;
  const std::vector<packs::Step> steps = figure.steps();
  if (figure.playhead().step >= steps.size()) return;
  const packs::Step& step = steps[figure.playhead().step];
  const SpriteId sprite = figure.leading_sprite();
  paragraph(fmt::format("{}, frame {}", figure.pack().name(sprite), step.frame), theme::text);
  const Point pivot = figure.pack().sprite(sprite).pivot;
  label(fmt::format("Its pivot is at {}, {} on the canvas.", pivot.x, pivot.y), theme::faint);
  scope_buttons(context.display);

  heading("Duration in milliseconds");
  if (context.shortcut('D')) focus_next_field();
  if (text_field("Duration", duration_, fmt::format("{:g}", static_cast<double>(step.duration.count()) / 1000), -1)) {
    context.edit_project([typed = duration_, frames = context.display.edited_frames](const packs::Figure& shown) {
      return studio::duration_edits(shown, frames, typed);
    });
  }
  if (ImGui::IsItemActive()) context.display.playing = false;
  tooltip("How long it shows (D)");

  heading("Events");
  if (context.shortcut('V')) focus_next_field();
  if (text_field("Such as: footstep, dust", events_, fmt::format("{}", fmt::join(step.events, ", ")), -1))
    context.edit_project([typed = events_](const packs::Figure& shown) { return studio::event_edits(shown, typed); });
  if (ImGui::IsItemActive()) context.display.playing = false;
  tooltip("What the game is told when this frame starts (V)");

  slice_list(context);
  heading("Where it goes");
  paragraph("Ctrl+S saves these edits in the project file. The art stays as it is.", theme::faint);
  if (figure.character() != nullptr)
    paragraph("These are the body's frames. Those of an item are under Single sprites.", theme::faint);
}

}  // namespace spritepipe::view
