#include <fmt/format.h>

#include <array>

#include "packs/stored_sprite.hpp"
#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

void switch_button(const FrameContext& context, const char* text, bool& on, char key, std::string_view help) {
  flow(ImGui::CalcTextSize(text).x + em(1));
  if (lit_button(text, on) || context.shortcut(key)) on = !on;
  tooltip(fmt::format("{} ({})", help, key));
}

void facing_buttons(FrameContext& context) {
  static constexpr std::array arrows{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
  const packs::Figure& figure = context.studio.figure;
  const std::vector<Facing> facings = figure.facings();
  for (std::size_t n = 0; n < facings.size(); ++n) {
    const bool next = context.shortcut('F') && facings[(n + 1) % facings.size()] == figure.facing();
    ImGui::SameLine(0, n == 0 ? em(0.8F) : 1);
    if (lit_button(arrows.at(static_cast<std::size_t>(facings[n])), facings[n] == figure.facing()) || next) {
      context.change([facing = facings[n]](studio::Studio& studio) { studio.figure.face(facing); });
    }
    tooltip("Facing (F turns)");
  }
}

Rect canvas_of(const packs::Figure& figure) {
  return packs::canvas_of(figure.pack(), figure.leading_sprite(), figure.mirrored());
}

// Room for the figure to swing a weapon, since the zoom stays as it is from clip to clip.
Rect with_margin(Rect bounds) {
  const int margin = std::max(bounds.width, bounds.height) / 4 + 1;
  return {bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin, bounds.height + 2 * margin};
}

void pixel_grid(const Area& area, const ViewTransform& transform) {
  if (transform.zoom < 4) return;  // The lines would cover most of the art.
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  const ImVec2 corner = transform.to_art(area.min);
  const Point first{static_cast<int>(corner.x), static_cast<int>(corner.y)};
  constexpr ImU32 line = IM_COL32(0, 0, 0, 56);
  for (int x = first.x; transform.to_screen(x, 0).x < area.max.x; ++x) {
    pen.AddRectFilled({transform.to_screen(x, 0).x, area.min.y}, {transform.to_screen(x, 0).x + 1, area.max.y}, line);
  }
  for (int y = first.y; transform.to_screen(0, y).y < area.max.y; ++y) {
    pen.AddRectFilled({area.min.x, transform.to_screen(0, y).y}, {area.max.x, transform.to_screen(0, y).y + 1}, line);
  }
}

void onion_skin(FrameContext& context, const Area& area, const ViewTransform& transform) {
  for (const auto& [steps, tint] : {std::pair{-1, Color{255, 90, 90, 110}}, std::pair{1, Color{90, 170, 255, 110}}}) {
    packs::Figure neighbour = context.studio.figure;
    neighbour.step(steps);
    context.painter.draw(neighbour, area, transform, tint);
  }
}

}  // namespace

void StagePanel::toolbar(FrameContext& context, Dialogs& dialogs) {
  Display& display = context.display;
  viewport_.zoom_controls(context);
  facing_buttons(context);
  ImGui::SameLine();
  ImGui::Dummy({0, 0});
  bool editing = display.editing && context.studio.has_project();
  switch_button(context, "Edit", editing, 'E', "Edit the pivot, boxes, points, durations and events");
  if (editing && !display.editing)
    dialogs.need_project(context, [&display](studio::Studio&) { display.editing = true; });
  if (editing && !display.editing) display.playing = false;
  display.editing = display.editing && editing;
  switch_button(context, "Pivot", display.pivot, '1', "Show the pivot");
  switch_button(context, "Boxes", display.boxes, '2', "Show slices such as hit boxes");
  switch_button(context, "Points", display.points, '3', "Show attachment points");
  switch_button(context, "Events", display.events, '4', "Show events as they happen");
  switch_button(context, "Grid", display.grid, 'G', "Show the pixel grid");
  switch_button(context, "Light", display.light, 'B', "Use a light background");
}

void StagePanel::point_at(FrameContext& context, Point pixel) {
  const packs::Figure& figure = context.studio.figure;
  const Rect canvas = canvas_of(figure);
  context.status = fmt::format("{}, {}", pixel.x - canvas.x, pixel.y - canvas.y);
  const std::optional<Picked> picked = context.painter.pick(figure, vector_of(pixel.x, pixel.y) + ImVec2(0.5F, 0.5F));
  if (!picked) return;
  context.status += "    " + context.studio.describe(*picked);
  const Area cell = viewport_.transform().to_screen({pixel.x, pixel.y, 1, 1});
  ImGui::GetWindowDrawList()->AddRect(cell.min - ImVec2(2, 2), cell.max + ImVec2(2, 2), IM_COL32_BLACK);
  ImGui::GetWindowDrawList()->AddRect(cell.min - ImVec2(1, 1), cell.max + ImVec2(1, 1), IM_COL32_WHITE);
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  context.change([hit = *picked, adding = context.input.held() != Input::plain](studio::Studio& studio) {
    studio.pick(hit, adding);
  });
}

void StagePanel::draw(FrameContext& context, Dialogs& dialogs) {
  const packs::Figure& figure = context.studio.figure;
  const Rect canvas = canvas_of(figure);
  toolbar(context, dialogs);
  if (fitted_canvas_ != Size{canvas.width, canvas.height}) viewport_.refit();
  fitted_canvas_ = {canvas.width, canvas.height};
  viewport_.draw(
      [&] {
        const Rect bounds = context.painter.clip_bounds(figure);
        return with_margin(bounds.width > 0 ? bounds : canvas);
      },
      context.display.light);

  const Area& area = viewport_.area();
  const ViewTransform transform = viewport_.transform();
  ImGui::PushClipRect(area.min, area.max, true);
  viewport_.shade_around(canvas);
  if (context.display.onion_skin) onion_skin(context, area, transform);
  context.painter.draw(figure, area, transform);
  context.painter.fog(transform.to_screen(canvas), transform.zoom);
  if (context.display.grid) pixel_grid(area, transform);
  context.display.zoom = transform.zoom;
  Display marks = context.display;
  if (marks.editing) marks.pivot = marks.boxes = marks.points = marks.events = true;
  draw_markup(figure, context.painter.clip_bounds(figure), transform, marks);
  if (marks.editing) editor_.draw(context, transform);
  if (const std::optional<Point> pixel = viewport_.hovered(); pixel && !marks.editing) point_at(context, *pixel);
  ImGui::PopClipRect();
}

}  // namespace spritepipe::view
