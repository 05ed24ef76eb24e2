#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "view/ui/sandbox/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

constexpr ImU32 hit_color = IM_COL32(255, 60, 200, 255);
constexpr ImU32 stop_color = IM_COL32(120, 220, 255, 255);
constexpr ImU32 stun_color = IM_COL32(170, 130, 230, 255);
constexpr ImU32 bar_ink = IM_COL32(20, 20, 24, 255);
constexpr double drag_step = 10;  // Milliseconds.

}  // namespace

// One clip in three lanes: its phases; their windows, with a tick for each frame; and its hit, whose stop and stun
// count from the first moment at which it can land.
class MovesPanel::Row {
 public:
  Row(MovesPanel& panel, FrameContext& context, const studio::MoveRow& row)
      : panel_(panel),
        context_(context),
        row_(row),
        corner_(ImGui::GetCursorScreenPos()),
        left_(corner_.x + em(11)),
        width_(std::max(ImGui::GetContentRegionAvail().x - em(11) - em(10), em(4))),
        editable_(context.studio.sandbox->editor() != nullptr) {}

  void draw() {
    names();
    // Handles first: of items that overlap, ImGui gives the mouse to the earliest.
    if (editable_) handles();
    phases();
    hit_lane();
    playhead();
    if (row_.move.hit) hit_fields(*row_.move.hit);
    ImGui::SetCursorScreenPos(corner_);
    ImGui::Dummy({1, lane(3).min.y - corner_.y + em(0.2F)});
  }

 private:
  using Edit = std::function<void(studio::Sandbox& sandbox, const studio::MoveRow& row, double time)>;

  [[nodiscard]] double end_of(std::size_t phase) const {
    return row_.move.played(0) + (phase > 0 ? row_.move.played(1) : 0) + (phase > 1 ? row_.move.played(2) : 0);
  }
  [[nodiscard]] double hit_time() const {
    return row_.move.hit ? row_.move.played_time(row_.move.hit->from) : end_of(0);
  }
  [[nodiscard]] float x_at(double time) const {
    return std::round(left_ + width_ * std::min(static_cast<float>(time) / panel_.span_, 1.0F));
  }
  [[nodiscard]] Area lane(int number, double from = 0, double to = 0) const {
    const float top = corner_.y + static_cast<float>(number) * em(1.1F);
    return {{x_at(from), top}, {x_at(to), top + em(1.1F) - 1}};
  }
  static void bar(const Area& area, ImU32 color, const std::string& text, ImU32 ink = bar_ink) {
    if (area.size().x < 1) return;
    ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max - ImVec2(1, 0), color);
    if (ImGui::CalcTextSize(text.c_str()).x < area.size().x) label_in(area, text, ink, 0.5F);
  }
  static bool button_at(const char* name, const Area& area) {
    ImGui::SetCursorScreenPos(area.min);
    return ImGui::InvisibleButton(name, {std::max(area.size().x, 1.0F), area.size().y});
  }

  void names() const {
    const auto line = [&](int number) {
      return Area{{corner_.x, lane(number).min.y}, {left_ - em(0.5F), lane(number).max.y}};
    };
    const std::vector<std::string>& keys = row_.move.keys;
    const bool is_numbered =
        keys.size() == 2 && keys[1].size() < 4 && std::isdigit(static_cast<unsigned char>(keys[1][0])) != 0;
    label_in(line(0),
             row_.action + " " +
                 (is_numbered       ? std::to_string(row_.step + 1)
                  : keys.size() > 1 ? keys[1]
                                    : ""),
             theme::text);
    label_in(line(1), row_.move.clip, theme::faint);
    if (row_.owner != context_.studio.sandbox->bout().lineup().player)
      label_in(line(2), "from " + row_.owner, theme::event);
  }

  void handle(const char* name, int lane_number, double time, const std::string& help, Edit edit) {
    const Area place = lane(lane_number, time, time);
    button_at(name, {place.min - ImVec2(em(0.3F), 0), place.max + ImVec2(em(0.3F), 0)});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
      context_.status = ImGui::IsItemActive() && !panel_.refusal_.empty() ? panel_.refusal_ : help;
    }
    if (ImGui::IsItemActivated()) {
      panel_.drag_ = {row_, time, time};
      panel_.refusal_.clear();
    }
    if (!ImGui::IsItemActive() || !panel_.drag_) return;
    Drag& drag = *panel_.drag_;
    const double moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x / width_ * panel_.span_;
    const double wanted = drag.from + std::round(moved / drag_step) * drag_step;
    if (wanted == drag.last) return;
    drag.last = wanted;
    context_.play(
        [&refusal = panel_.refusal_, row = drag.row, wanted, edit = std::move(edit)](studio::Sandbox& sandbox) {
          // A dialog would end the drag, so a place that the build refuses is only told of, and the last good one
          // stays.
          try {
            sandbox.start_drag();
            edit(sandbox, row, wanted);
            refusal.clear();
          } catch (const Failure& failure) {
            refusal = failure.diagnostic().cause;
          }
        });
  }

  void handles() {
    for (std::size_t phase = 0; phase < 3; ++phase) {
      if (row_.move.phases[phase] == 0) continue;
      const double start = end_of(phase) - row_.move.played(phase);
      handle(std::array{"wind-up", "active", "recovery"}[phase], 0, end_of(phase),
             "Drag to make this phase, and its window, longer or shorter",
             [=](auto& sandbox, const auto& row, double time) { sandbox.set_phase_time(row, phase, time - start); });
    }
    for (std::size_t edge = 0; edge < 2; ++edge) {
      handle(edge == 0 ? "first" : "last", 1, end_of(edge), "Drag to choose the frames that are active",
             [=](auto& sandbox, const auto& row, double time) { sandbox.set_active_edge(row, edge, time); });
    }
    if (!row_.move.hit) return;
    const double lands = hit_time();
    const double frees = lands + row_.move.hit->stop;
    // A stun of nothing would lie under the stop's handle, so its own starts just beyond.
    const double stun_handle = frees + std::max<double>(row_.move.hit->stun, em(0.7F) / width_ * panel_.span_);
    handle("stop", 2, frees, "Drag to change the hit-stop", [=](auto& sandbox, const auto& row, double time) {
      sandbox.set_hit(row, "stop", std::max(std::round(time - lands), 0.0));
    });
    handle("stun", 2, stun_handle, "Drag to set how long the victim is stunned",
           [=](auto& sandbox, const auto& row, double time) {
             sandbox.set_hit(row, "stun", std::max(std::round((time - frees) / drag_step) * drag_step, 0.0));
           });
  }

  void phases() {
    for (std::size_t phase = 0; phase < 3; ++phase) {
      const double start = end_of(phase) - row_.move.played(phase);
      bar(lane(0, start, end_of(phase)), phase_colors[phase], fmt::format("{:.0f}", row_.move.played(phase)));
      const std::string& window = row_.windows[phase];
      const Area area = lane(1, start, end_of(phase));
      bar(area,
          window == "act"      ? IM_COL32(46, 110, 70, 255)
          : window == "buffer" ? theme::chosen
                               : theme::control,
          window, theme::text);
      if (!editable_ || area.size().x < 1) continue;
      ImGui::PushID(static_cast<int>(phase));
      if (button_at("window", area))
        context_.play([row = row_, phase](studio::Sandbox& sandbox) { sandbox.cycle_window(row, phase); });
      if (ImGui::IsItemHovered())
        context_.status =
            fmt::format("What a press does in this phase: {}. Click to change it for the whole action", window);
      ImGui::PopID();
    }
    for (const double end : row_.move.frame_ends) {
      const Area tick = lane(1, row_.move.played_time(end));
      ImGui::GetWindowDrawList()->AddRectFilled(tick.min - ImVec2(1, 0), tick.min + ImVec2(0, em(0.25F)), theme::text);
    }
  }

  void hit_lane() const {
    if (!row_.move.hit) return;
    const packs::HitData& hit = *row_.move.hit;
    const double frees = hit_time() + hit.stop;
    bar(lane(2, hit_time(), frees), stop_color, fmt::format("stop {:g}", hit.stop));
    bar(lane(2, frees, frees + hit.stun), stun_color, fmt::format("stun {:g}", hit.stun));
    const Area edge = lane(2, frees, frees);
    if (hit.stun == 0 && editable_)
      bar({edge.min + ImVec2(em(0.5F), 0), edge.max + ImVec2(em(0.9F), 0)}, stun_color, "");
    const Area live = lane(2, hit_time(), end_of(1));
    ImGui::GetWindowDrawList()->AddRectFilled(live.min - ImVec2(0, 1), {live.max.x - 1, live.min.y + 2}, hit_color);
  }

  void playhead() const {
    const studio::Bout& bout = context_.studio.sandbox->bout();
    const action::Activity doing = activity(bout.templates(), bout.fighters().front());
    if (doing.action != row_.action || doing.step != row_.step) return;
    const float x = x_at(row_.move.played_time(static_cast<double>(doing.time.count()) / 1000));
    ImGui::GetWindowDrawList()->AddRectFilled({x - 1, corner_.y - 2}, {x + 1, lane(2).max.y}, IM_COL32_WHITE);
  }

  void hit_fields(const packs::HitData& hit) {
    ImVec2 place{left_ + width_ + em(1), corner_.y};
    for (const auto& [key, stated] : {std::pair<std::string, double>{"damage", hit.damage}, {"push", hit.push}}) {
      int value = static_cast<int>(std::lround(stated));
      ImGui::SetCursorScreenPos(place);
      ImGui::SetNextItemWidth(em(8));
      const bool changed = ImGui::DragInt(("##" + key).c_str(), &value, 0.2F, 0, 100'000, (key + " %d").c_str(),
                                          ImGuiSliderFlags_AlwaysClamp);
      place.y += ImGui::GetFrameHeight() + 1;
      if (!changed || !editable_) continue;
      context_.play([row = row_, name = key, value](studio::Sandbox& sandbox) {
        sandbox.start_drag();
        sandbox.set_hit(row, name, value);
      });
    }
  }

  MovesPanel& panel_;
  FrameContext& context_;
  const studio::MoveRow& row_;
  ImVec2 corner_;
  float left_;  // Of time 0.
  float width_;
  bool editable_;
};

void MovesPanel::draw(FrameContext& context) {
  const studio::Sandbox& sandbox = *context.studio.sandbox;
  ImGui::AlignTextToFramePadding();
  label(sandbox.editor() != nullptr ? "Phases, input windows and hits, in ms"
                                    : "Phases, input windows and hits, in ms. Open the project to edit them",
        theme::faint);
  ImGui::SameLine(right_edge() - ImGui::GetWindowPos().x - em(10));
  ImGui::SetNextItemWidth(em(10));
  ImGui::SliderFloat("##span", &span_, 300, 10'000, "%.0f ms across",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoInput);

  ImGui::BeginChild("rows");
  const std::string playing(activity(sandbox.bout().templates(), sandbox.bout().fighters().front()).action);
  // It follows what is played, except from under the mouse.
  bool scrolls = playing != playing_ && !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                 !ImGui::IsAnyItemActive();
  playing_ = playing;
  for (const studio::MoveRow& row : sandbox.moves()) {
    ImGui::PushID(row.action.c_str());
    ImGui::PushID(static_cast<int>(row.step));
    Row(*this, context, row).draw();
    if (scrolls && row.action == playing) {
      if (!ImGui::IsItemVisible()) ImGui::SetScrollHereY(0.1F);
      scrolls = false;
    }
    ImGui::PopID();
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace spritepipe::view
