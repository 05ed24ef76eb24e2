#include <algorithm>
#include <array>

#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

// A name keeps its colour from frame to frame.
ImU32 slice_color(const packs::NamedSlice& slice) {
  static constexpr std::array colors{IM_COL32(120, 220, 255, 255), IM_COL32(255, 120, 130, 255),
                                     IM_COL32(140, 235, 140, 255), IM_COL32(225, 160, 255, 255),
                                     IM_COL32(255, 225, 120, 255), IM_COL32(255, 170, 110, 255)};
  return colors[slice.id.index % colors.size()];
}

bool is_point(const packs::NamedSlice& slice) { return slice.info.bounds.width <= 1 && slice.info.bounds.height <= 1; }

// Text on a dark plate, with its top left corner at `at`.
Area name_plate(ImVec2 at, std::string_view text, ImU32 color) {
  const Area plate{at, at + ImVec2(ImGui::CalcTextSize(text.data(), text.data() + text.size()).x + em(0.6F), em(1.2F))};
  ImGui::GetWindowDrawList()->AddRectFilled(plate.min, plate.max, IM_COL32(16, 16, 18, 205), em(0.2F));
  label_in(plate, text, color, 0.5F);
  return plate;
}

ImVec2 middle_of(const ViewTransform& transform, Point pixel) {
  return transform.to_screen({pixel.x, pixel.y, 1, 1}).center();
}

void mark_point(ImVec2 at, ImU32 color) {
  ImGui::GetWindowDrawList()->AddCircleFilled(at, em(0.3F), IM_COL32_BLACK);
  ImGui::GetWindowDrawList()->AddCircleFilled(at, em(0.3F) - 1, color);
}

void mark_box(const packs::NamedSlice& slice, const ViewTransform& transform) {
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  const Area box = transform.to_screen(slice.info.bounds);
  pen.AddRect(box.min, box.max, slice_color(slice));
  if (slice.info.center.width > 0) {
    const Area center = transform.to_screen(slice.info.center);
    pen.AddRect(center.min, center.max, slice_color(slice) & IM_COL32(255, 255, 255, 128));
  }
  name_plate(box.min - ImVec2(0, em(1.2F) + 1), slice.name, slice_color(slice));
}

// The names stand in a column beside the figure, where they cover neither it nor one another.
void mark_points(std::vector<packs::NamedSlice> slices, const ViewTransform& transform, float column) {
  std::erase_if(slices, [](const packs::NamedSlice& slice) { return !is_point(slice); });
  std::stable_sort(slices.begin(), slices.end(),
                   [](const auto& a, const auto& b) { return a.info.point.y < b.info.point.y; });
  float free_from = -FLT_MAX;
  for (const packs::NamedSlice& slice : slices) {
    const ImVec2 at = middle_of(transform, slice.info.point);
    const float width = ImGui::CalcTextSize(slice.name.c_str()).x + em(0.6F);
    const Area plate =
        name_plate({column - width, std::max(std::floor(at.y - em(0.6F)), free_from)}, slice.name, slice_color(slice));
    ImGui::GetWindowDrawList()->AddLine({plate.max.x, plate.center().y}, at,
                                        slice_color(slice) & IM_COL32(255, 255, 255, 130));
    mark_point(at, slice_color(slice));
    free_from = plate.max.y + 2;
  }
}

void mark_pivot(ImVec2 at) {
  for (const auto& [color, width] : {std::pair{IM_COL32_BLACK, 2.0F}, std::pair{IM_COL32_WHITE, 1.0F}}) {
    for (const ImVec2 reach : {ImVec2(em(0.45F) + width, width), ImVec2(width, em(0.45F) + width)}) {
      ImGui::GetWindowDrawList()->AddRectFilled(at - reach, at + reach, color);
    }
  }
}

}  // namespace

void draw_markup(const packs::Figure& figure, Rect bounds, const ViewTransform& transform, const Display& display) {
  const std::vector<packs::NamedSlice> slices = figure.slices();
  const Area around = transform.to_screen(bounds);
  if (display.pivot) mark_pivot(transform.origin);
  for (const packs::NamedSlice& slice : slices) {
    if (display.boxes && !is_point(slice)) mark_box(slice, transform);
  }
  const ImVec2 corner = ImGui::GetWindowDrawList()->GetClipRectMin();
  if (display.points) mark_points(slices, transform, std::max(around.min.x - em(0.8F), corner.x + em(6)));
  const std::vector<packs::Step> steps = figure.steps();
  if (!display.events || figure.playhead().step >= steps.size()) return;
  ImVec2 at = corner + ImVec2(em(0.6F), em(0.6F));
  for (const std::string& event : steps[figure.playhead().step].events)
    at.y = name_plate(at, event, theme::event).max.y + 2;
}

}  // namespace spritepipe::view
