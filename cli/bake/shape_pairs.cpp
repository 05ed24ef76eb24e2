#include "bake/shape_pairs.hpp"

#include <algorithm>
#include <array>

namespace spritepipe::bake {
namespace {

Rect bounds_in(const Drawing& drawing, const PlacedShape& placed) {
  const Shape& shape = drawing.shapes[placed.shape];
  return {placed.position.x, placed.position.y, shape.width, shape.height};
}

void overlay_one(const Drawing& drawing, const PlacedShape* placed, Rect bounds, int shift,
                 std::vector<std::uint16_t>& tuples) {
  if (placed == nullptr) return;
  const Shape& shape = drawing.shapes[placed->shape];
  for (int y = 0; y < shape.height; ++y) {
    const std::uint16_t* from = &shape.indices[static_cast<std::size_t>(y) * shape.width];
    std::uint16_t* to = &tuples[static_cast<std::size_t>(placed->position.y - bounds.y + y) * bounds.width +
                                placed->position.x - bounds.x];
    for (int x = 0; x < shape.width; ++x) to[x] = static_cast<std::uint16_t>(to[x] | from[x] << shift);
  }
}

}  // namespace

bool is_narrow(const Drawing& drawing) {
  const auto in_first_palette = [](const Shape& shape) { return shape.palette == 0; };
  return drawing.palette_size <= 256 && std::ranges::all_of(drawing.shapes, in_first_palette);
}

// Merges two lists that are sorted by frame.
std::vector<ShapePair> pair_shapes(const Drawing& first, const Drawing& second) {
  std::vector<ShapePair> pairs;
  auto one = first.placed.begin();
  auto other = second.placed.begin();
  while (one != first.placed.end() || other != second.placed.end()) {
    const bool has_one = one != first.placed.end() && (other == second.placed.end() || one->frame <= other->frame);
    const bool has_other = other != second.placed.end() && (one == first.placed.end() || other->frame <= one->frame);
    const Rect a = has_one ? bounds_in(first, *one) : bounds_in(second, *other);
    const Rect b = has_other ? bounds_in(second, *other) : a;
    pairs.push_back({has_one ? one->frame : other->frame, model::enclosing(a, b), has_one ? &*one : nullptr,
                     has_other ? &*other : nullptr});
    if (has_one) ++one;
    if (has_other) ++other;
  }
  return pairs;
}

void overlay_indices(const Drawing& first, const Drawing& second, const ShapePair& pair,
                     std::vector<std::uint16_t>& tuples) {
  tuples.assign(static_cast<std::size_t>(pair.bounds.width) * pair.bounds.height, 0);
  overlay_one(first, pair.first, pair.bounds, 8, tuples);
  overlay_one(second, pair.second, pair.bounds, 0, tuples);
}

Difference difference_between(const Drawing& first, const Drawing& second) {
  const std::vector<ShapePair> pairs = pair_shapes(first, second);
  std::vector<std::uint16_t> tuples;
  std::vector<std::uint64_t> uses(first.palette_size * 256);
  for (const ShapePair& pair : pairs) {
    overlay_indices(first, second, pair, tuples);
    for (const std::uint16_t tuple : tuples) ++uses[tuple];
  }

  // A pair of colours belongs to the map when each is the other's commonest partner.
  std::array<std::uint16_t, 256> best_of_first{};
  std::array<std::uint16_t, 256> best_of_second{};
  uses[0] = 0;
  for (std::uint32_t tuple = 256; tuple < uses.size(); ++tuple) {
    if (tuple % 256 == 0) continue;
    for (std::uint16_t* best : {&best_of_first[tuple >> 8], &best_of_second[tuple & 255]}) {
      if (uses[tuple] > uses[*best]) *best = static_cast<std::uint16_t>(tuple);
    }
  }

  Difference difference;
  for (const ShapePair& pair : pairs) {
    overlay_indices(first, second, pair, tuples);
    for (int pixel = 0; pixel < static_cast<int>(tuples.size()); ++pixel) {
      const std::uint16_t tuple = tuples[pixel];
      if (tuple == 0) continue;
      ++difference.of_pixels;
      const bool follows_map = best_of_first[tuple >> 8] == tuple && best_of_second[tuple & 255] == tuple;
      if (follows_map) continue;
      ++difference.pixels;
      if (difference.pixels > 1) continue;
      difference.frame = pair.frame;
      difference.position = {pair.bounds.x + pixel % pair.bounds.width, pair.bounds.y + pixel / pair.bounds.width};
    }
  }
  return difference;
}

}  // namespace spritepipe::bake
