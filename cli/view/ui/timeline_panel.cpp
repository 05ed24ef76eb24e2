#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "studio/dressing_room.hpp"
#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

float milliseconds_in(Microseconds time) { return static_cast<float>(time.count()) / 1000; }

void step_by(FrameContext& context, int count) {
  context.display.playing = false;
  context.change([count](studio::Studio& studio) { studio.figure.step(count); });
}

void transport(FrameContext& context, const std::vector<packs::Step>& steps) {
  Display& display = context.display;
  const packs::Figure& figure = context.studio.figure;
  const Playhead& playhead = figure.playhead();
  const bool running = display.playing && !playhead.ended;
  if (icon_button(Icon::previous) || context.shortcut(GLFW_KEY_LEFT) || context.shortcut(',')) step_by(context, -1);
  tooltip("Previous frame (Left)");
  ImGui::SameLine(0, 1);
  if (icon_button(running ? Icon::pause : Icon::play) || context.shortcut(' ')) {
    display.playing = !running;
    if (playhead.ended) context.change([](studio::Studio& studio) { studio.figure.play(studio.figure.clip()); });
  }
  tooltip("Play or pause (Space)");
  ImGui::SameLine(0, 1);
  if (icon_button(Icon::next) || context.shortcut(GLFW_KEY_RIGHT) || context.shortcut('.')) step_by(context, 1);
  tooltip("Next frame (Right)");

  ImGui::SameLine(0, em(0.8F));
  if (lit_button("Loop", figure.looping()) || context.shortcut('L')) {
    const Loop loop = figure.looping() ? Loop::once : Loop::forever;
    context.change([loop](studio::Studio& studio) { studio.figure.set_loop(loop); });
  }
  tooltip("Repeat for ever, whatever the tag says (L)");
  ImGui::SameLine();
  if (lit_button("Onion skin", display.onion_skin) || context.shortcut('O')) display.onion_skin = !display.onion_skin;
  tooltip("The previous frame in red and the next in blue (O)");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(9));
  ImGui::SliderFloat("##speed", &display.speed, 0.1F, 4, "Speed %.2f×",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) display.speed = 1;
  tooltip("Right-click for normal speed");
  ImGui::SameLine(0, em(0.8F));
  label(fmt::format("{} of {}    {:.0f} / {:g} ms", playhead.step + 1, steps.size(), milliseconds_in(playhead.time),
                    milliseconds_in(length(figure.pack(), playhead))),
        theme::faint);
}

void step_cell(FrameContext& context, const packs::Step& step, const Area& cell, Rect bounds, bool present) {
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  pen.AddRectFilled(cell.min, cell.max, present ? theme::chosen : theme::control, em(0.2F));
  const float line = em(1.3F);
  const Area picture{cell.min + ImVec2(0, line), cell.max - ImVec2(0, line)};
  packs::Figure posed = context.studio.figure;
  posed.seek(step.start);
  // Narrow cells crop the figure, so that all frames share one size.
  const ImVec2 spare(std::max(em(10) - picture.size().x, 0.0F) / 2, 0);
  context.painter.draw(posed, picture, fitting(bounds, {picture.min - spare, picture.max + spare}, 4));

  const Area top{cell.min + ImVec2(em(0.3F), 0), {cell.max.x - em(0.3F), picture.min.y}};
  const std::string number = std::to_string(step.frame);
  label_in(top, number, theme::faint);
  std::string events;
  for (const std::string& event : step.events) events += (events.empty() ? "" : ", ") + event;
  label_in({top.min + ImVec2(ImGui::CalcTextSize(number.c_str()).x + em(0.3F), 0), top.max}, events, theme::event, 1);
  const std::string duration =
      fmt::format("{:g}{}", milliseconds_in(step.duration), cell.size().x > em(4) ? " ms" : "");
  label_in({{cell.min.x, picture.max.y}, cell.max}, duration, theme::text, 0.5F);
  if (ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(cell.min, cell.max)) {
    context.status =
        fmt::format("Frame {} of the source, {:g} ms    {}", step.frame, milliseconds_in(step.duration), events);
  }
}

// Widths follow durations. The clip fills the strip, unless that would make the usual frame too narrow to read.
float pixels_a_millisecond(const std::vector<packs::Step>& steps, float room) {
  const float total = milliseconds_in(steps.back().start + steps.back().duration);
  const float usual = total / static_cast<float>(steps.size());
  return std::clamp(room / total, em(3.2F) / usual, em(10) / usual);
}

void strip(FrameContext& context, const std::vector<packs::Step>& steps) {
  const packs::Figure& figure = context.studio.figure;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  if (steps.empty() || room.x < 1 || room.y < 1) return;
  const float scale = pixels_a_millisecond(steps, room.x);
  const Microseconds end = steps.back().start + steps.back().duration;
  const auto offset_of = [&](Microseconds time) { return std::floor(milliseconds_in(time) * scale); };
  ImGui::InvisibleButton("strip", {std::max(offset_of(end), 1.0F), room.y});
  const Area area = last_item();
  if (ImGui::IsItemActive()) {
    const Microseconds time{std::llround((ImGui::GetIO().MousePos.x - area.min.x) / scale * 1000)};
    context.display.playing = false;
    context.change(
        [=](studio::Studio& studio) { studio.figure.seek(std::clamp(time, Microseconds{0}, end - Microseconds{1})); });
  }
  const Rect bounds = context.painter.clip_bounds(figure);
  for (std::size_t n = 0; n < steps.size(); ++n) {
    const float left = area.min.x + offset_of(steps[n].start);
    const float right = area.min.x + offset_of(steps[n].start + steps[n].duration) - 2;
    const Area cell{{left, area.min.y}, {std::max(right, left + 1), area.max.y}};
    if (ImGui::IsRectVisible(cell.min, cell.max))
      step_cell(context, steps[n], cell, bounds, n == figure.playhead().step);
  }
  const float now = offset_of(figure.playhead().time);
  ImGui::GetWindowDrawList()->AddRectFilled(area.min + ImVec2(now, 0), {area.min.x + now + 2, area.max.y},
                                            theme::accent);
  const bool out_of_view = now < ImGui::GetScrollX() || now > ImGui::GetScrollX() + room.x;
  if (out_of_view && !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
    ImGui::SetScrollX(now - em(1));
}

}  // namespace

void TimelinePanel::clip_list(FrameContext& context) {
  search_box("Search clips", query_);
  const std::string playing = context.studio.figure.clip();
  std::vector<std::string> clips = context.studio.figure.clips();
  std::erase_if(clips, [&](const std::string& clip) { return !studio::matches(clip, query_); });
  const auto present = std::find(clips.begin(), clips.end(), playing) - clips.begin();
  const int wanted = (context.shortcut(GLFW_KEY_DOWN) ? 1 : 0) - (context.shortcut(GLFW_KEY_UP) ? 1 : 0);
  ImGui::BeginChild("clips");
  for (std::ptrdiff_t n = 0; n < std::ssize(clips); ++n) {
    const bool keyed = wanted != 0 && n == (present + wanted + std::ssize(clips)) % std::ssize(clips);
    if (list_row(clips[n].empty() ? "(all frames)" : clips[n], n == present) || keyed) {
      context.change([clip = clips[n]](studio::Studio& studio) { studio.figure.play(clip); });
    }
    if (n == present) scroll_to_new_choice(playing);
  }
  ImGui::EndChild();
}

void TimelinePanel::draw(FrameContext& context) {
  ImGui::BeginChild("chooser", {em(11), 0});
  clip_list(context);
  ImGui::EndChild();
  ImGui::SameLine(0, em(0.7F));
  ImGui::BeginGroup();
  const std::vector<packs::Step> steps = context.studio.figure.steps();
  transport(context, steps);
  ImGui::BeginChild("steps", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
  strip(context, steps);
  ImGui::EndChild();
  ImGui::EndGroup();
}

}  // namespace spritepipe::view
