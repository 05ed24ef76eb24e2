#include "view/ui/viewport.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "view/ui/frame_context.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

constexpr std::array<float, 18> zoom_levels{0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 48};

}  // namespace

ViewTransform Viewport::transform() const {
  const ImVec2 origin = area_.center() + offset_;
  return {{std::floor(origin.x), std::floor(origin.y)}, zoom_};
}

void Viewport::step_zoom(int steps, ImVec2 about) {
  if (zoom_ == 0) return;
  const auto level = std::lower_bound(zoom_levels.begin(), zoom_levels.end(), zoom_) - zoom_levels.begin();
  const float zoom = zoom_levels[std::clamp<std::ptrdiff_t>(level + steps, 0, zoom_levels.size() - 1)];
  const ImVec2 fixed = about - area_.center();
  offset_ = fixed + (offset_ - fixed) * (zoom / zoom_);
  zoom_ = zoom;
}

void Viewport::zoom_controls(const FrameContext& context) {
  const ImVec2 square(ImGui::GetFrameHeight(), 0);
  if (ImGui::Button("-", square) || context.shortcut('-') || context.shortcut(GLFW_KEY_KP_SUBTRACT))
    step_zoom(-1, area_.center());
  ImGui::SameLine(0, 1);
  const std::string zoom = zoom_ > 0 && zoom_ < 1 ? fmt::format("1/{}", 1 / zoom_) : fmt::format("{}×", zoom_);
  const bool fit = ImGui::Button((zoom + "###fit").c_str(), {em(2.8F), 0}) || context.shortcut('Z');
  tooltip("Fit (Z). The wheel zooms; the right or middle button drags.");
  ImGui::SameLine(0, 1);
  if (ImGui::Button("+", square) || context.shortcut('=') || context.shortcut(GLFW_KEY_KP_ADD))
    step_zoom(1, area_.center());
  if (fit) refit();
}

void Viewport::shade_around(Rect picture) const {
  const Area canvas = transform().to_screen(picture);
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  constexpr ImU32 shade = IM_COL32(22, 22, 24, 150);
  pen.AddRectFilled(area_.min, {area_.max.x, canvas.min.y}, shade);
  pen.AddRectFilled({area_.min.x, canvas.max.y}, area_.max, shade);
  pen.AddRectFilled({area_.min.x, canvas.min.y}, {canvas.min.x, canvas.max.y}, shade);
  pen.AddRectFilled({canvas.max.x, canvas.min.y}, {area_.max.x, canvas.max.y}, shade);
}

void Viewport::draw(const std::function<Rect()>& content, bool light) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  ImGui::InvisibleButton(
      "viewport", {std::max(room.x, 1.0F), std::max(room.y, 1.0F)},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  area_ = last_item();
  if (zoom_ == 0) {
    const Rect bounds = content();
    const float fit = fitting(bounds, area_, 16).zoom;
    zoom_ = *(std::upper_bound(zoom_levels.begin() + 1, zoom_levels.end(), fit) - 1);
    offset_ = vector_of(2 * bounds.x + bounds.width, 2 * bounds.y + bounds.height) * (-zoom_ / 2);
  }
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) offset_ = offset_ + io.MouseDelta;
  hovered_.reset();
  if (ImGui::IsItemHovered()) {
    // A touchpad sends fractions of a notch.
    wheel_ += io.MouseWheel;
    const float notches = std::trunc(wheel_);
    wheel_ -= notches;
    if (notches != 0) step_zoom(static_cast<int>(notches), io.MousePos);
    const ImVec2 art = transform().to_art(io.MousePos + ImVec2(0.5F, 0.5F));
    hovered_ = Point{static_cast<int>(std::floor(art.x)), static_cast<int>(std::floor(art.y))};
  }
  // The squares are a power of two of the art's pixels, so that they help to count.
  float square = zoom_;
  while (square < em(1.2F)) square *= 2;
  checkerboard(area_, transform().origin, square, light);
}

}  // namespace spritepipe::view
