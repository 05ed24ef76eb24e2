#include "core/style_map.hpp"

#include <algorithm>
#include <cmath>

#include "core/sampler.hpp"

namespace spritepipe::detail {
namespace {

// The cell of the art that shows in a cell of a 9-slice, along one axis. `size` cells from `start` gain `growth` more.
std::int64_t unstretched(std::int64_t cell, std::int64_t start, std::int64_t size, std::int64_t growth) {
  const std::int64_t into = cell - start;
  if (into < 0) return cell;
  if (into >= size + growth) return cell - growth;
  return start + (2 * into + 1) * size / (2 * (size + growth));
}

}  // namespace

void Extent::include(Position point) {
  least = {std::min(least.x, point.x), std::min(least.y, point.y)};
  most = {std::max(most.x, point.x), std::max(most.y, point.y)};
}

Extent extent_of(const Quad& quad) {
  const Rotation turn(quad.angle);
  const Extent upright{{},
                       {static_cast<double>(quad.width * quad.scale), static_cast<double>(quad.height * quad.scale)}};
  Extent extent;
  for (const auto [x, y] : upright.corners()) extent.include({quad.x + turn.x_of(x, y), quad.y + turn.y_of(x, y)});
  return extent;
}

StyleMap::StyleMap(const QuadStyle& style, std::uint8_t scale) : style_(style), scale_(scale) {
  const auto [xx, xy, yx, yy] = style.matrix;
  const double determinant = static_cast<double>(xx) * yy - static_cast<double>(xy) * yx;
  inverse_ = {yy / determinant, -xy / determinant, -yx / determinant, xx / determinant};
  // At scales such as 1.5, many pixel centres lie exactly between two cells, where rounding would decide differently in
  // each renderer. This sends them all to the later cell.
  if (style.matrix != QuadStyle{}.matrix) nudge_ = 1.0 / 1024;
}

Position StyleMap::local_of(Position world) const {
  const double x = world.x - style_.pivot_x - style_.shift_x;
  const double y = world.y - style_.pivot_y - style_.shift_y;
  return {inverse_[0] * x + inverse_[2] * y + nudge_, inverse_[1] * x + inverse_[3] * y + nudge_};
}

Point StyleMap::cell_of(Position local) const {
  const auto along = [&](double place) {
    constexpr double far = 1 << 30;
    const double cell = std::floor(place / scale_);
    return static_cast<std::int32_t>(std::abs(cell) < far ? cell : far);  // NaN is far away too.
  };
  return {along(local.x), along(local.y)};
}

std::optional<Position> StyleMap::source_of(Position local) const {
  const Point cell = cell_of(local);
  const Rect& crop = style_.crop;
  const bool shows =
      cell.x >= crop.x && cell.y >= crop.y && cell.x < crop.x + crop.width && cell.y < crop.y + crop.height;
  if (!shows) return std::nullopt;
  const Rect& middle = style_.middle;
  const auto right = static_cast<double>(unstretched(cell.x, middle.x, middle.width, style_.growth.width) - cell.x);
  const auto down = static_cast<double>(unstretched(cell.y, middle.y, middle.height, style_.growth.height) - cell.y);
  return Position{style_.pivot_x + local.x + right * scale_, style_.pivot_y + local.y + down * scale_};
}

bool StyleMap::is_dissolved(Position local) const {
  if (style_.dissolve == 0) return false;
  const Point cell = cell_of(local);
  // Any large odd factors would do. The shift and the second product break up the lattice that the first ones leave.
  std::uint32_t noise =
      static_cast<std::uint32_t>(cell.x) * 0x9E3779B1 + static_cast<std::uint32_t>(cell.y) * 0x7FEB352D;
  noise = (noise ^ (noise >> 15)) * 0x9E3779B1;
  return (noise >> 16) % 255 < style_.dissolve;
}

Position StyleMap::footprint(double zoom) const {
  const auto along = [&](double from_x, double from_y) {
    return std::min(std::sqrt(from_x * from_x + from_y * from_y) / (zoom * scale_), 1.0);
  };
  return {along(inverse_[0], inverse_[2]), along(inverse_[1], inverse_[3])};
}

Extent StyleMap::extent(std::span<const Quad> quads, int margin) const {
  const Rect& crop = style_.crop;
  const Extent kept{{crop.x * scale_, crop.y * scale_},
                    {(crop.x + crop.width) * scale_, (crop.y + crop.height) * scale_}};
  const auto [xx, xy, yx, yy] = style_.matrix;
  Extent extent;
  for (const Quad& quad : quads) {
    Extent local = kept;
    // A 9-slice that has grown fills its crop, wherever its quads lie.
    if (style_.growth == Size{}) {
      const auto [least, most] = extent_of(quad);
      local = {{std::max(kept.least.x, least.x - style_.pivot_x), std::max(kept.least.y, least.y - style_.pivot_y)},
               {std::min(kept.most.x, most.x - style_.pivot_x), std::min(kept.most.y, most.y - style_.pivot_y)}};
    }
    if (local.empty()) continue;
    const double room = margin * scale_;
    local = {{local.least.x - room, local.least.y - room}, {local.most.x + room, local.most.y + room}};
    for (const auto [x, y] : local.corners()) {
      extent.include(
          {x * xx + y * yx + style_.pivot_x + style_.shift_x, x * xy + y * yy + style_.pivot_y + style_.shift_y});
    }
  }
  return extent;
}

}  // namespace spritepipe::detail
