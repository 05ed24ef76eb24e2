// Turns what a placement asks for into a QuadStyle.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/blend.hpp"
#include "core/draw_list_state.hpp"

namespace spritepipe {
namespace {

struct Turn {
  float cos = 1;
  float sin = 0;
};

// Whole quarter turns are taken out first, so that they are exact. For the rest, which is at most 45 degrees, four
// terms of each Taylor series come within 4 millionths, in a third of the library's time and alike on every system.
Turn turn_of_degrees(float degrees) {
  if (std::abs(degrees) > 1e6F) degrees = std::fmod(degrees, 360.0F);
  const auto quarters = static_cast<std::int32_t>(degrees / 90 + std::copysign(0.5F, degrees));
  const float rest = (degrees - static_cast<float>(90 * quarters)) * (std::numbers::pi_v<float> / 180);
  const float square = rest * rest;
  const float sin = rest * (1 + square * (-1.0F / 6 + square * (1.0F / 120 - square * (1.0F / 5040))));
  const float cos = 1 + square * (-0.5F + square * (1.0F / 24 + square * (-1.0F / 720 + square * (1.0F / 40320))));
  // A table in place of branches, which a crowd at all angles would mispredict.
  const std::array sines{sin, cos, -sin, -cos};
  return {sines[(quarters + 1) & 3], sines[quarters & 3]};
}

// What the two have in common. `crop` is the game's, and may hold any numbers but a negative size.
Rect cropped(const Rect& area, const Rect& crop) {
  const auto across = [&](std::int64_t x) {
    return static_cast<int>(std::clamp<std::int64_t>(x, area.x, area.x + area.width));
  };
  const auto down = [&](std::int64_t y) {
    return static_cast<int>(std::clamp<std::int64_t>(y, area.y, area.y + area.height));
  };
  const Point corner{across(crop.x), down(crop.y)};
  return {corner.x, corner.y, across(std::int64_t{crop.x} + crop.width) - corner.x,
          down(std::int64_t{crop.y} + crop.height) - corner.y};
}

// Moves the quads so that the slice's corner lies on the pivot.
void stretch_slice(const detail::NineSlice& slice, detail::DrawItem& item, QuadStyle& style) {
  item.x -= static_cast<float>(slice.bounds.x) * static_cast<float>(item.scale);
  item.y -= static_cast<float>(slice.bounds.y) * static_cast<float>(item.scale);
  style.crop = {0, 0, slice.size.width, slice.size.height};
  style.middle = {slice.center.x - slice.bounds.x, slice.center.y - slice.bounds.y, slice.center.width,
                  slice.center.height};
  style.growth = {slice.size.width - slice.bounds.width, slice.size.height - slice.bounds.height};
}

// The pivot of a canvas of odd width lies in the middle of a pixel, `axis` to the right of the quads' whole one. This
// keeps that point still, so that a flip does not shift the picture.
void shift_about_axis(QuadStyle& style, float axis) {
  style.shift_x += axis - axis * style.matrix[0];
  style.shift_y -= axis * style.matrix[1];
}

// A picture that is squashed to a line has no inverse to draw it with, and nothing to show.
bool has_area(const QuadStyle& style) {
  return std::abs(style.matrix[0] * style.matrix[3] - style.matrix[1] * style.matrix[2]) > 1e-9F;
}

// Turns a copy of an item and its style into its shadow: one colour all over, and every height laid along the ground.
void flatten(const Placement::Shadow& shadow, detail::DrawItem& item, QuadStyle& style) {
  item.is_shadow = true;
  // Black, so that a renderer which ignores styles hides it behind the picture.
  item.tint = {0, 0, 0, detail::multiply(shadow.color.a, item.tint.a)};
  const auto [xx, xy, yx, yy] = style.matrix;
  style.matrix = {xx - shadow.lean * xy, shadow.height * xy, yx - shadow.lean * yy, shadow.height * yy};
  style.shift_y += shadow.drop;
  style.flash = {shadow.color.r, shadow.color.g, shadow.color.b, 255};
  style.outline = {};
  style.custom = 0;
  style.blend = BlendMode::normal;
}

}  // namespace

void DrawList::State::style_last_item(const Placement& placement, const detail::NineSlice* stretch) {
  const Placement::Transform& transform = placement.transform;
  const Placement::Effects& effects = placement.effects;
  const std::uint32_t last = items.size() - 1;
  detail::DrawItem& item = items[last];
  item.style = added_styles.size();
  const Turn turn = turn_of_degrees(transform.angle);
  QuadStyle& style = added_styles.extend();
  style = {.pivot_x = item.x,
           .pivot_y = item.y,
           .matrix = {turn.cos * transform.scale_x, turn.sin * transform.scale_x, -turn.sin * transform.scale_y,
                      turn.cos * transform.scale_y},
           .shift_x = transform.snap ? 0 : placement.x - item.x,
           .shift_y = transform.snap ? 0 : placement.y - item.y,
           .flash = effects.flash,
           .outline = effects.outline,
           .custom = effects.custom + 0.0F,  // Adding zero turns -0 into +0.
           .blend = placement.blend,
           .smooth = transform.smooth,
           .dissolve = static_cast<std::uint8_t>(std::clamp(effects.dissolve, 0.0F, 1.0F) * 255 + 0.499F)};
  if (stretch != nullptr) stretch_slice(*stretch, item, style);
  if (placement.crop) style.crop = cropped(style.crop, *placement.crop);
  const float axis = item.half_pivot && stretch == nullptr ? static_cast<float>(item.scale) / 2 : 0;

  const auto finish = [&](detail::DrawItem& finished) {
    shift_about_axis(added_styles[finished.style], axis);
    if (!has_area(added_styles[finished.style])) finished.layers.count = 0;
    has_groups = has_groups || finished.tint.a != 255;
  };
  if (effects.shadow.color.a != 0) {
    // The copy comes after the item, at the same depth, so it is the item that becomes the shadow.
    order.extend();
    items.extend();
    added_styles.extend();
    order[last + 1] = order[last] + 1;
    items[last + 1] = items[last];
    items[last + 1].style += 1;
    added_styles[items[last + 1].style] = added_styles[items[last].style];
    flatten(effects.shadow, items[last], added_styles[items[last].style]);
    finish(items[last + 1]);
  }
  finish(items[last]);
}

}  // namespace spritepipe
