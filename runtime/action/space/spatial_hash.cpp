#include "action/space/spatial_hash.hpp"

#include <bit>

namespace spritepipe::action::detail {

void SpatialHash::reserve(std::size_t points) {
  heads_.reserve(std::bit_ceil(points + 1));
  entries_.reserve(std::bit_ceil(points + 1));
}

void SpatialHash::rebuild(std::span<const Vec3> points) {
  heads_.assign(std::bit_ceil(points.size() + 1), end);
  entries_.resize(points.size());
  for (std::uint32_t number = 0; number < points.size(); ++number) {
    std::uint32_t& head = heads_[bucket_of(cell_of(points[number]))];
    entries_[number] = {points[number], number, head};
    head = number;
  }
}

}  // namespace spritepipe::action::detail
