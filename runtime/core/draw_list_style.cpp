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
  const auto quarters = static_cast<std::int32_t>(degrees * (1.0F / 90) + std::copysign(0.5F, degrees));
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

// Sets the matrix and the shift. The pivot of a canvas of odd width lies in the middle of a pixel, `axis` to the right
// of the quads' whole one; that point is kept still, so that a flip does not shift the picture.
inline void set_mapping(const std::array<float, 4>& matrix, float shift_x, float shift_y, float axis,
                        detail::DrawItem& item, QuadStyle& style) {
  const auto [xx, xy, yx, yy] = matrix;
  style.matrix = {xx, xy, yx, yy};
  style.shift_x = shift_x + (axis - axis * xx);
  style.shift_y = shift_y - axis * xy;
  // A picture that is squashed to a line has no inverse to draw it with, and nothing to show.
  if (std::abs(xx * yy - xy * yx) < 1e-9F) item.layers.count = 0;
}

// Copies the last item and its style. The copy comes after it at the same depth, so the first can become the shadow.
template <class State>
SPRITEPIPE_NOINLINE void repeat_last_item(State& state) {
  const std::uint32_t last = state.items.size() - 1;
  state.order.extend();
  state.items.extend();
  state.added_styles.extend();
  state.order[last + 1] = state.order[last] + 1;
  state.items[last + 1] = state.items[last];
  state.items[last + 1].style += 1;
  state.added_styles[state.items[last + 1].style] = state.added_styles[state.items[last].style];
}

void color_as_shadow(Color color, detail::DrawItem& item, QuadStyle& style) {
  item.is_shadow = true;
  // Black, so that a renderer which ignores styles hides it behind the picture.
  item.tint = {0, 0, 0, detail::multiply(color.a, item.tint.a)};
  style.flash = {color.r, color.g, color.b, 255};
  style.outline = {};
  style.custom = 0;
  style.blend = BlendMode::normal;
}

}  // namespace

void DrawList::State::style_last_item(const Placement& placement, const detail::NineSlice* stretch) {
  const Placement::Transform& transform = placement.transform;
  const Placement::Effects& effects = placement.effects;
  const Turn turn = turn_of_degrees(transform.angle);
  const std::array matrix{turn.cos * transform.scale_x, turn.sin * transform.scale_x, -turn.sin * transform.scale_y,
                          turn.cos * transform.scale_y};
  std::uint32_t last = items.size() - 1;
  detail::DrawItem& item = items[last];
  const float shift_x = transform.snap ? 0 : placement.x - item.x;
  const float shift_y = transform.snap ? 0 : placement.y - item.y;
  const float axis = item.half_pivot && stretch == nullptr ? static_cast<float>(item.scale) / 2 : 0;
  has_groups = has_groups || item.tint.a != 255;

  item.style = added_styles.size();
  QuadStyle& style = added_styles.extend();
  style.pivot_x = item.x;
  style.pivot_y = item.y;
  style.flash = effects.flash;
  style.outline = effects.outline;
  style.crop = QuadStyle{}.crop;
  style.middle = {};
  style.growth = {};
  style.custom = effects.custom + 0.0F;  // Adding zero turns -0 into +0.
  style.blend = placement.blend;
  style.smooth = transform.smooth;
  constexpr float under_half = 0.499F;  // Rounds to the nearest, and keeps 1 at 255.
  style.dissolve = static_cast<std::uint8_t>(std::clamp(effects.dissolve, 0.0F, 1.0F) * 255 + under_half);
  if (stretch != nullptr) stretch_slice(*stretch, item, style);
  if (placement.crop) style.crop = cropped(style.crop, *placement.crop);

  if (const Placement::Shadow& shadow = effects.shadow; shadow.color.a != 0) {
    repeat_last_item(*this);  // From here on, `item` and `style` may have moved.
    detail::DrawItem& behind = items[last++];
    // Every height of the transformed picture is laid along the ground.
    const auto [xx, xy, yx, yy] = matrix;
    const std::array flattened{xx - shadow.lean * xy, shadow.height * xy, yx - shadow.lean * yy, shadow.height * yy};
    set_mapping(flattened, shift_x, shift_y + shadow.drop, axis, behind, added_styles[behind.style]);
    color_as_shadow(shadow.color, behind, added_styles[behind.style]);
    has_groups = has_groups || behind.tint.a != 255;
  }
  set_mapping(matrix, shift_x, shift_y, axis, items[last], added_styles[items[last].style]);
}

}  // namespace spritepipe
