#include "bake/texels.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_set>

#include "base/content_hash.hpp"

namespace spritepipe::bake {

// A shape's depth is set by its largest index, so one rare colour with a low index can push a common one up, and double
// the size of every shape that has it. A colour's weight is therefore the area of the shapes that use it, and the
// heaviest get the lowest indices.
//
// Say a walk has three colours, and its first frame also has a spark. By first use the spark may be index 1, so that
// every frame reaches index 4 and needs 4 bits. Sorted by weight the spark is index 4, and the other frames need 2
// bits.
//
// A drawing with more than 255 colours has several palettes end to end. Each is sorted by itself, behind its index 0.
std::vector<std::uint32_t> put_common_colors_first(Drawing& drawing) {
  std::vector<std::uint64_t> weights(drawing.palette_size);
  std::vector<const Shape*> last_user(drawing.palette_size);
  std::set<std::uint32_t> starts{0, drawing.palette_size};
  for (const Shape& shape : drawing.shapes) {
    starts.insert(shape.palette);
    const Shape** users = &last_user[shape.palette];
    for (const std::uint16_t index : shape.indices) users[index] = &shape;
    const std::uint16_t largest = largest_index(shape);
    for (std::uint32_t index = 1; index <= largest; ++index)
      weights[shape.palette + index] += users[index] == &shape ? shape.indices.size() : 0;
  }

  std::vector<std::uint32_t> old_entries(drawing.palette_size);
  std::iota(old_entries.begin(), old_entries.end(), 0U);
  std::vector<std::uint16_t> new_indices(drawing.palette_size);
  for (auto start = starts.begin(), end = std::next(start); end != starts.end(); ++start, ++end) {
    std::stable_sort(old_entries.begin() + *start + 1, old_entries.begin() + *end,
                     [&](std::uint32_t first, std::uint32_t second) { return weights[first] > weights[second]; });
    for (std::uint32_t entry = *start; entry < *end; ++entry)
      new_indices[old_entries[entry]] = static_cast<std::uint16_t>(entry - *start);
  }
  for (Shape& shape : drawing.shapes) {
    const std::uint16_t* renumbered = &new_indices[shape.palette];
    for (std::uint16_t& index : shape.indices) index = renumbered[index];
  }
  return old_entries;
}

std::vector<std::uint16_t> mirrored_indices(const Shape& shape) {
  std::vector<std::uint16_t> mirrored(shape.indices.size());
  for (std::ptrdiff_t row = 0; row < std::ssize(mirrored); row += shape.width) {
    std::reverse_copy(shape.indices.begin() + row, shape.indices.begin() + row + shape.width, mirrored.begin() + row);
  }
  return mirrored;
}

std::uint64_t texel_bytes(const Drawing& drawing) {
  std::uint64_t bytes = 0;
  std::unordered_set<std::uint64_t> seen;
  for (const Shape& shape : drawing.shapes) {
    const auto width = static_cast<std::uint64_t>(shape.width);
    if (!seen.insert(hash_of(std::span(shape.indices), width)).second) continue;
    const std::vector<std::uint16_t> mirrored = mirrored_indices(shape);
    seen.insert(hash_of(std::span(mirrored), width));
    const int depth_log2 = depth_log2_for(largest_index(shape));
    bytes += static_cast<std::uint64_t>(row_bytes(shape.width, depth_log2)) * shape.height;
  }
  return bytes;
}

}  // namespace spritepipe::bake
