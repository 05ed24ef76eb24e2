#include <fmt/core.h>

#include <array>

#include "packs/stored_sprite.hpp"
#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

void switch_button(const Desk& desk, const char* text, bool& on, char key, std::string_view help) {
  flow(ImGui::CalcTextSize(text).x + em(1));
  if (lit_button(text, on) || desk.shortcut(key)) on = !on;
  tooltip(fmt::format("{} ({})", help, key));
}

void facing_buttons(Desk& desk) {
  static constexpr std::array arrows{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
  const packs::Figure& figure = desk.studio.figure;
  const std::vector<Facing> facings = figure.facings();
  for (std::size_t n = 0; n < facings.size(); ++n) {
    const bool next = desk.shortcut('F') && facings[(n + 1) % facings.size()] == figure.facing();
    ImGui::SameLine(0, n == 0 ? em(0.8F) : 1);
    if (lit_button(arrows.at(static_cast<std::size_t>(facings[n])), facings[n] == figure.facing()) || next) {
      desk.change([facing = facings[n]](studio::Studio& studio) { studio.figure.face(facing); });
    }
    tooltip("Facing (F turns)");
  }
}

Rect canvas_of(const packs::Figure& figure) {
  return packs::canvas_of(figure.pack(), figure.leading_sprite(), figure.mirrored());
}

// Room for the figure to swing a weapon, since the zoom stays as it is from clip to clip.
Rect with_elbow_room(Rect bounds) {
  const int margin = std::max(bounds.width, bounds.height) / 4 + 1;
  return {bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin, bounds.height + 2 * margin};
}

void pixel_grid(const Area& area, const Lens& lens) {
  if (lens.zoom < 4) return;
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  const ImVec2 corner = lens.to_art(area.min);
  const Point first{static_cast<int>(corner.x), static_cast<int>(corner.y)};
  constexpr ImU32 line = IM_COL32(0, 0, 0, 56);
  for (int x = first.x; lens.to_screen(x, 0).x < area.max.x; ++x) {
    pen.AddRectFilled({lens.to_screen(x, 0).x, area.min.y}, {lens.to_screen(x, 0).x + 1, area.max.y}, line);
  }
  for (int y = first.y; lens.to_screen(0, y).y < area.max.y; ++y) {
    pen.AddRectFilled({area.min.x, lens.to_screen(0, y).y}, {area.max.x, lens.to_screen(0, y).y + 1}, line);
  }
}

void onion_skin(Desk& desk, const Area& area, const Lens& lens) {
  for (const auto& [steps, tint] : {std::pair{-1, Color{255, 90, 90, 110}}, std::pair{1, Color{90, 170, 255, 110}}}) {
    packs::Figure neighbour = desk.studio.figure;
    neighbour.step(steps);
    desk.painter.draw(neighbour, area, lens, tint);
  }
}

}  // namespace

void StagePanel::toolbar(Desk& desk) {
  Display& display = desk.display;
  viewport_.zoom_controls(desk);
  facing_buttons(desk);
  ImGui::SameLine();
  ImGui::Dummy({0, 0});
  switch_button(desk, "Pivot", display.pivot, '1', "Show the pivot");
  switch_button(desk, "Boxes", display.boxes, '2', "Show slices such as hit boxes");
  switch_button(desk, "Points", display.points, '3', "Show attachment points");
  switch_button(desk, "Events", display.events, '4', "Show events as they happen");
  switch_button(desk, "Grid", display.grid, 'G', "Show the pixel grid");
  switch_button(desk, "Light", display.light, 'B', "Use a light background");
}

void StagePanel::point_at(Desk& desk, Point pixel) {
  const packs::Figure& figure = desk.studio.figure;
  const Rect canvas = canvas_of(figure);
  desk.status = fmt::format("{}, {}", pixel.x - canvas.x, pixel.y - canvas.y);
  const std::optional<Picked> picked = desk.painter.pick(figure, vector_of(pixel.x, pixel.y) + ImVec2(0.5F, 0.5F));
  if (!picked) return;
  desk.status += "    " + desk.studio.describe(*picked);
  const Area cell = viewport_.lens().to_screen({pixel.x, pixel.y, 1, 1});
  ImGui::GetWindowDrawList()->AddRect(cell.min - ImVec2(2, 2), cell.max + ImVec2(2, 2), IM_COL32_BLACK);
  ImGui::GetWindowDrawList()->AddRect(cell.min - ImVec2(1, 1), cell.max + ImVec2(1, 1), IM_COL32_WHITE);
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  desk.change(
      [hit = *picked, adding = Input::held() != Input::plain](studio::Studio& studio) { studio.pick(hit, adding); });
}

void StagePanel::draw(Desk& desk) {
  const packs::Figure& figure = desk.studio.figure;
  const Rect canvas = canvas_of(figure);
  toolbar(desk);
  if (std::exchange(fitted_canvas_, {canvas.width, canvas.height}) != Size{canvas.width, canvas.height})
    viewport_.refit();
  viewport_.draw(
      [&] {
        const Rect bounds = desk.painter.clip_bounds(figure);
        return with_elbow_room(bounds.width > 0 ? bounds : canvas);
      },
      desk.display.light);

  const Area& area = viewport_.area();
  const Lens lens = viewport_.lens();
  ImGui::PushClipRect(area.min, area.max, true);
  viewport_.shade_around(canvas);
  if (desk.display.onion_skin) onion_skin(desk, area, lens);
  desk.painter.draw(figure, area, lens);
  desk.painter.fog(lens.to_screen(canvas), lens.zoom);
  if (desk.display.grid) pixel_grid(area, lens);
  draw_markup(figure, desk.painter.clip_bounds(figure), lens, desk.display);
  if (const std::optional<Point> pixel = viewport_.hovered()) point_at(desk, *pixel);
  ImGui::PopClipRect();
}

}  // namespace spritepipe::view
