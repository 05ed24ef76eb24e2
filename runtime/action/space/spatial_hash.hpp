#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritepipe/action/space.hpp"

namespace spritepipe::action::detail {

// Finds the points in an area without looking at the others. The world is cut into square cells, each cell hashes to a
// bucket, and a bucket is a linked list of points. It is rebuilt, in linear time, whenever the points have moved.
class SpatialHash {
 public:
  // A cell is 2 to the power of `cell_bits` wide, and should be about as wide as the areas that are searched.
  SpatialHash(View view, int cell_bits) : view_(view), cell_bits_(cell_bits) {}

  void reserve(std::size_t points);
  void rebuild(std::span<const Vec3> points);

  // Calls `visit` once with the number of each point in `area`, in no useful order.
  template <class Visitor>
  void each_in(const Box& area, Visitor visit) const {
    const auto visit_if_inside = [&](const Entry& entry) {
      const Vec3 at = entry.point;
      if (at.x >= area.low.x && at.x <= area.high.x && at.y >= area.low.y && at.y <= area.high.y &&
          at.h >= area.low.h && at.h <= area.high.h) {
        visit(entry.number);
      }
    };
    const Point low = cell_of(area.low);
    const Point high = cell_of(area.high);
    const std::int64_t cell_count = std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1);
    // With more cells than points, trying every point is quicker.
    if (cell_count >= static_cast<std::int64_t>(entries_.size())) {
      for (const Entry& entry : entries_) visit_if_inside(entry);
      return;
    }
    for (Point cell = low; cell.y <= high.y; ++cell.y) {
      for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
        for (std::uint32_t next = heads_[bucket_of(cell)]; next != end; next = entries_[next].next) {
          // Another cell of the area may share the bucket, and would visit the point again.
          if (cell_of(entries_[next].point) == cell) visit_if_inside(entries_[next]);
        }
      }
    }
  }

 private:
  static constexpr std::uint32_t end = 0xFFFFFFFF;

  struct Entry {
    Vec3 point;
    std::uint32_t number = 0;
    std::uint32_t next = end;
  };

  [[nodiscard]] Point cell_of(Vec3 point) const {
    return {point.x >> cell_bits_, (view_ == View::side ? point.h : point.y) >> cell_bits_};
  }
  [[nodiscard]] std::size_t bucket_of(Point cell) const {
    return (static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.y) * 0x9E3779B1U) &
           (heads_.size() - 1);
  }

  View view_;
  int cell_bits_;
  std::vector<std::uint32_t> heads_;
  std::vector<Entry> entries_;
};

}  // namespace spritepipe::action::detail
