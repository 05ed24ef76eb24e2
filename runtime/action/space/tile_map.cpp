#include "spritepipe/action/tile_map.hpp"

#include <bit>

#include "action/space/maths.hpp"

namespace spritepipe::action {
namespace {

// Beyond every position, so that a solid which reaches this far has no edge there.
constexpr Fixed endless = 2 * detail::world_limit;
constexpr int pit_tiles = 4;  // The depth of a `_` tile, as TileMap documents it.

std::int32_t floor_divide(std::int32_t value, std::int32_t by) {
  // Nearly every game's tiles are a power of two wide, and a shift is many times quicker than a division.
  if ((by & (by - 1)) == 0) return value >> std::countr_zero(static_cast<std::uint32_t>(by));
  return value / by - (value % by < 0 ? 1 : 0);
}

Box swept_along(Box box, Axis axis, Fixed distance) {
  detail::along(distance < 0 ? box.low : box.high, axis) += distance;
  return box;
}

Fixed stopped_by(const Box& solid, const Box& box, Axis axis, Fixed distance) {
  using detail::along;
  if (!detail::overlap(swept_along(box, axis, distance), solid)) return distance;
  if (detail::overlap(box, solid)) {
    // A box that was put inside a solid may leave it. If that solid has no underside, the way down would never end, so
    // it bears the box at height 0, or where it is.
    const bool sinks_for_ever = axis == Axis::h && distance < 0 && solid.low.h == -endless;
    return sinks_for_ever ? std::max(distance, std::min(-box.low.h, 0)) : distance;
  }
  return distance > 0 ? along(solid.low, axis) - along(box.high, axis) : along(solid.high, axis) - along(box.low, axis);
}

bool touches_ladder(const Box& area, const Ladder& ladder) {
  const Box line{ladder.foot, {ladder.foot.x + 1, ladder.foot.y + 1, ladder.top.h + 1}};
  return detail::overlap(area, line) || detail::overlap(area, detail::around(ladder.top, {}));
}

}  // namespace

TileMap::TileMap(View view, std::int32_t tile_size, std::span<const std::string_view> rows)
    : view_(view), tile_size_(std::clamp(tile_size, 1, 1024) * pixel) {
  const auto most = static_cast<std::size_t>(detail::world_limit / tile_size_);
  std::size_t columns = 0;
  for (const std::string_view row : rows) columns = std::max(columns, std::min(row.size(), most));
  size_ = {static_cast<std::int32_t>(columns), static_cast<std::int32_t>(std::min(rows.size(), most))};
  for (const std::string_view row : rows.first(static_cast<std::size_t>(size_.height))) {
    tiles_ += row.substr(0, columns);
    tiles_.append(columns - std::min(row.size(), columns), ' ');
  }
}

char TileMap::tile(std::int32_t column, std::int32_t row) const noexcept {
  if (column < 0 || column >= size_.width || row >= size_.height) return '#';
  if (row < 0) return view_ == View::side ? ' ' : '#';
  return tiles_[static_cast<std::size_t>(row) * static_cast<std::size_t>(size_.width) +
                static_cast<std::size_t>(column)];
}

Vec3 TileMap::place(std::int32_t column, std::int32_t row) const noexcept {
  const auto edge = [&](std::int64_t index) { return detail::bounded(index * tile_size_); };
  if (view_ == View::side) return {edge(column) + tile_size_ / 2, 0, -edge(row) - tile_size_};
  const char kind = tile(column, row);
  const Fixed ground = kind == '#' ? 0 : solid(column, row, false).value_or(Box{}).high.h;
  return {edge(column) + tile_size_ / 2, edge(row) + tile_size_ / 2, ground};
}

// Includes one ring of tiles around the map.
Rect TileMap::tiles_under(const Box& area) const noexcept {
  const auto index = [&](Fixed at, std::int32_t count) { return std::clamp(floor_divide(at, tile_size_), -1, count); };
  const bool side = view_ == View::side;
  const std::int32_t left = index(area.low.x, size_.width);
  const std::int32_t top = index(side ? -area.high.h : area.low.y, size_.height);
  return {left, top, index(area.high.x - 1, size_.width) - left + 1,
          index((side ? -area.low.h : area.high.y) - 1, size_.height) - top + 1};
}

std::optional<Box> TileMap::solid(std::int32_t column, std::int32_t row, bool platforms) const noexcept {
  const char kind = tile(column, row);
  // The ring of tiles around the map reaches outwards without end.
  const Fixed left = column < 0 ? -endless : column * tile_size_;
  const Fixed right = column >= size_.width ? endless : (column + 1) * tile_size_;
  const Fixed top = row < 0 ? -endless : row * tile_size_;
  const Fixed bottom = row >= size_.height ? endless : (row + 1) * tile_size_;
  if (view_ == View::top_down) {
    Fixed ground = kind >= '1' && kind <= '9' ? (kind - '0') * tile_size_ / 4 : 0;
    if (kind == '#') ground = endless;
    if (kind == '_') ground = -pit_tiles * tile_size_;
    return Box{{left, top, -endless}, {right, bottom, ground}};
  }
  const bool platform = platforms && (kind == '=' || (kind == 'H' && tile(column, row - 1) != 'H'));
  if (kind != '#' && !platform) return {};
  return Box{{left, -endless, -bottom}, {right, endless, -top}};
}

Fixed TileMap::sweep(const Box& box, Axis axis, Fixed distance, bool climbing) const noexcept {
  distance = detail::bounded(distance);
  for (const Box& block : blocks_) distance = stopped_by(block, box, axis, distance);
  if (tiles_.empty()) {
    return stopped_by({{-endless, -endless, -endless}, {endless, endless, 0}}, box, axis, distance);
  }
  const bool platforms = axis == Axis::h && distance < 0 && !climbing;
  const Box path = swept_along(box, axis, distance);
  const Rect tiles = tiles_under(path);
  for (std::int32_t row = tiles.y; row < tiles.y + tiles.height; ++row) {
    for (std::int32_t column = tiles.x; column < tiles.x + tiles.width; ++column) {
      // Most tiles are open: nothing from the side, and ground at height 0 from above.
      if (tile(column, row) == ' ' && (view_ == View::side || path.low.h >= 0)) continue;
      if (const auto block = solid(column, row, platforms)) distance = stopped_by(*block, box, axis, distance);
    }
  }
  return distance;
}

std::optional<Ladder> TileMap::ladder(const Box& area) const noexcept {
  for (const Ladder& ladder : ladders_) {
    if (touches_ladder(area, ladder)) return ladder;
  }
  if (view_ != View::side) return {};
  const Rect tiles = tiles_under(detail::grown(area, {0, 0, 1}));
  for (std::int32_t row = tiles.y; row < tiles.y + tiles.height; ++row) {
    for (std::int32_t column = tiles.x; column < tiles.x + tiles.width; ++column) {
      if (tile(column, row) != 'H') continue;
      std::int32_t lowest = row;
      std::int32_t above = row;
      while (tile(column, lowest + 1) == 'H') ++lowest;
      while (tile(column, above) == 'H') --above;
      const Ladder ladder{place(column, lowest), place(column, above)};
      if (touches_ladder(area, ladder)) return ladder;
    }
  }
  return {};
}

std::optional<Hold> TileMap::hold(const Box& area, Vec3 hand) const noexcept {
  std::optional<Hold> best;
  for (const Hold& hold : holds_) {
    if (!detail::overlap(area, detail::around(hold.point, {}))) continue;
    if (!best || detail::length(hold.point - hand) < detail::length(best->point - hand)) best = hold;
  }
  return best;
}

}  // namespace spritepipe::action
