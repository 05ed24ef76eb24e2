#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spritepipe/action/terrain.hpp"

namespace spritepipe::action {

/// Terrain from rows of text. Tile (column, row) lies at (column, row) times the tile size on screen, so in a side view
/// heights are negative: the top of row r is at h = -r * tile size.
///
///     side view                                 top-down
///     #  solid                                  #    a wall of any height
///     =  a platform that is solid from above    1-9  ground raised by that many quarters of a tile
///     H  a ladder, whose top is a platform      _    a pit, four tiles deep
///
/// Any other character is open, so a game can mark things of its own. The map is walled in; a side view has a floor
/// below its last row and is open above.
class TileMap final : public Terrain {
 public:
  /// An endless floor at height 0.
  TileMap() = default;
  /// Short rows are filled with spaces. The tile size is in pixels, and is clamped to 1..1024.
  TileMap(View view, std::int32_t tile_size, std::span<const std::string_view> rows);

  /// Things off the grid. Every query looks at all of these, so keep them to dozens.
  void add_block(const Box& block) { blocks_.push_back(block); }
  void add_ladder(const Ladder& ladder) { ladders_.push_back(ladder); }
  void add_hold(const Hold& hold) { holds_.push_back(hold); }

  /// Where a body stands in a tile: on its lower edge in a side view, on its middle from above.
  [[nodiscard]] Vec3 place(std::int32_t column, std::int32_t row) const noexcept;

  [[nodiscard]] Fixed sweep(const Box& box, Axis axis, Fixed distance, bool climbing) const noexcept override;
  [[nodiscard]] std::optional<Ladder> ladder(const Box& area) const noexcept override;
  [[nodiscard]] std::optional<Hold> hold(const Box& area, Vec3 hand) const noexcept override;

 private:
  [[nodiscard]] char tile(std::int32_t column, std::int32_t row) const noexcept;
  [[nodiscard]] Rect tiles_under(const Box& area) const noexcept;
  [[nodiscard]] std::optional<Box> solid(std::int32_t column, std::int32_t row, bool platforms) const noexcept;

  View view_ = View::side;
  Fixed tile_size_ = pixel;
  Size size_;
  std::string tiles_;
  std::vector<Box> blocks_;
  std::vector<Ladder> ladders_;
  std::vector<Hold> holds_;
};

}  // namespace spritepipe::action
