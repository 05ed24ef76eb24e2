#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

bool is_near(float one, float other) { return std::abs(one - other) <= em(0.35F); }

bool is_around(const Area& box, ImVec2 mouse) {
  const float reach = em(0.35F);
  return mouse.x >= box.min.x - reach && mouse.x <= box.max.x + reach && mouse.y >= box.min.y - reach &&
         mouse.y <= box.max.y + reach;
}

void mark_selected(const Area& box) {
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  pen.AddRect(box.min - ImVec2(1, 1), box.max + ImVec2(1, 1), theme::accent, 0, 0, 2);
  for (const ImVec2 corner : {box.min, box.max, ImVec2(box.min.x, box.max.y), ImVec2(box.max.x, box.min.y)})
    pen.AddRectFilled(corner - ImVec2(3, 3), corner + ImVec2(3, 3), theme::accent);
}

}  // namespace

// A box that is not selected is taken by its outline alone, so that another can be drawn inside it.
PictureEditor::Grip PictureEditor::grip_at(FrameContext& context, const ViewTransform& transform, Point pixel) {
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  const Grip new_one{.box = {pixel.x, pixel.y, 1, 1}, .is_new = true, .from = pixel};
  if (context.input.held() == Input::command) return new_one;
  std::vector<packs::NamedSlice> slices = studio::editable_slices(context.studio.figure);
  // A point may lie right on the pivot, and is then reached by selecting it first.
  const auto is_selected_point = [&](const packs::NamedSlice& slice) {
    const Rect bounds = slice.info.bounds;
    return slice.name == context.display.slice && bounds.width * bounds.height == 1 &&
           is_around(transform.to_screen(bounds), mouse);
  };
  if (is_around({transform.origin, transform.origin}, mouse) && std::ranges::none_of(slices, is_selected_point))
    return {.is_pivot = true, .from = pixel};
  std::ranges::stable_sort(slices, {},
                           [](const auto& slice) { return slice.info.bounds.width * slice.info.bounds.height; });
  for (const packs::NamedSlice& slice : slices) {
    const Rect bounds = slice.info.bounds;
    const Area box = transform.to_screen(bounds);
    Grip grip{false,
              bounds,
              is_near(mouse.x, box.min.x),
              is_near(mouse.y, box.min.y),
              is_near(mouse.x, box.max.x),
              is_near(mouse.y, box.max.y),
              false,
              pixel};
    const bool is_point = bounds.width == 1 && bounds.height == 1;
    const bool on_outline = grip.left || grip.top || grip.right || grip.bottom;
    const bool is_selected = slice.name == context.display.slice;
    if (!is_around(box, mouse) || !(is_point || on_outline || is_selected)) continue;
    if (is_point || !on_outline || !is_selected) grip.left = grip.top = grip.right = grip.bottom = true;
    context.display.slice = slice.name;
    return grip;
  }
  return new_one;
}

Rect PictureEditor::dragged(const Grip& grip, Point to) {
  if (grip.is_new) return model::enclosing(grip.box, {to.x, to.y, 1, 1});
  const Point way{to.x - grip.from.x, to.y - grip.from.y};
  const int left = grip.box.x + (grip.left ? way.x : 0);
  const int top = grip.box.y + (grip.top ? way.y : 0);
  const int right = grip.box.x + grip.box.width + (grip.right ? way.x : 0);
  const int bottom = grip.box.y + grip.box.height + (grip.bottom ? way.y : 0);
  return {std::min(left, right), std::min(top, bottom), std::max(std::abs(right - left), 1),
          std::max(std::abs(bottom - top), 1)};
}

void PictureEditor::let_go(FrameContext& context, const Grip& grip, Point to) {
  const bool makes_a_point = grip.is_new && context.input.held() == Input::command;
  if (to == grip.from && !makes_a_point) return;
  if (grip.is_pivot) {
    const Point by{to.x - grip.from.x, to.y - grip.from.y};
    context.edit_project([by, &project = context.studio.project()](const packs::Figure& figure) {
      return studio::pivot_edits(figure, by, project);
    });
    return;
  }
  context.edit_project([display = context.display, box = dragged(grip, to)](const packs::Figure& figure) {
    return studio::slice_edits(figure, display.edited_frames, display.slice, box);
  });
}

void PictureEditor::draw(FrameContext& context, const ViewTransform& transform) {
  const ImVec2 art = transform.to_art(ImGui::GetIO().MousePos + ImVec2(0.5F, 0.5F));
  const bool is_over = ImGui::IsItemHovered();
  const auto pixel = [&] { return Point{static_cast<int>(std::floor(art.x)), static_cast<int>(std::floor(art.y))}; };
  if (!is_held_ && !context.studio.is_building()) grip_.reset();
  if (is_over && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    grip_ = grip_at(context, transform, pixel());
    // Until the last edit has been built, the cross may not be where the pivot is.
    if (grip_->is_pivot && context.studio.is_building()) grip_.reset();
    is_held_ = grip_.has_value();
    context.display.playing = false;
  }
  if (is_held_ && ImGui::IsMousePosValid()) mouse_ = pixel();
  if (is_held_ && grip_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    is_held_ = false;
    let_go(context, *grip_, mouse_);
  }

  if (is_over)
    context.status =
        "Drag the pivot, a point or a box's outline. Drag elsewhere to draw a box; Ctrl+click sets a point.";
  if (grip_ && grip_->is_pivot) {
    const ImVec2 at = transform.to_screen(mouse_.x - grip_->from.x, mouse_.y - grip_->from.y);
    ImGui::GetWindowDrawList()->AddCircle(at, em(0.5F), theme::accent, 0, 2);
    context.status = fmt::format("The pivot moves by {}, {}", mouse_.x - grip_->from.x, mouse_.y - grip_->from.y);
  } else if (grip_) {
    const Rect box = dragged(*grip_, mouse_);
    mark_selected(transform.to_screen(box));
    context.status = fmt::format("{}: {} × {}", context.display.slice, box.width, box.height);
  }
  for (const packs::NamedSlice& slice : studio::editable_slices(context.studio.figure)) {
    if (!grip_ && slice.name == context.display.slice) mark_selected(transform.to_screen(slice.info.bounds));
  }
}

}  // namespace spritepipe::view
