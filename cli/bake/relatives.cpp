// Trying every pair of drawings would be quadratic. Instead each drawing is filed under five keys, and is tried only
// against the newest few that share one. The keys come from outlines, which are the bounds of each frame's cel, because
// a change of colours leaves those alone.
//
// The middle three keys are a MinHash: under each of three hash functions, the least hash of any outline. Two drawings
// agree on such a key with a chance equal to the share of their outlines that they have in common. So a hat whose plume
// is hidden on 10 of 100 frames shares 90 of 110 outlines with its twin, and misses all three keys once in 170 times.

#include "bake/relatives.hpp"

#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "core/hash.hpp"

namespace spritepipe::bake {
namespace {

constexpr std::size_t sampled_outlines = 3;
// So a drawing is tried against 15 others at most. On 250 sheets of a real wardrobe, 1 and 8 give packs of one size.
constexpr std::size_t candidates_a_key = 3;

// From strict to loose: the bounds on all frames; the bounds on a few frames chosen by least hash, which survive a
// detail that is hidden on others; and the frame count alone, which finds the neighbours in a folder.
std::array<std::uint64_t, sampled_outlines + 2> relative_keys(const Drawing& drawing) {
  using detail::mix;
  const std::uint64_t frames = mix(1, static_cast<std::uint64_t>(drawing.frame_count));
  std::array<std::uint64_t, sampled_outlines + 2> keys{};
  keys.fill(~std::uint64_t{0});
  keys.back() = frames;
  for (const PlacedShape& placed : drawing.placed) {
    const Shape& shape = drawing.shapes[placed.shape];
    std::uint64_t outline = frames;
    for (const int value : {placed.frame, placed.position.x, placed.position.y, shape.width, shape.height}) {
      outline = mix(outline, static_cast<std::uint64_t>(value));
    }
    keys[0] = mix(keys[0], outline);
    for (std::size_t sample = 1; sample <= sampled_outlines; ++sample)
      keys[sample] = std::min(keys[sample], mix(mix(outline, sample), 0));
  }
  return keys;
}

}  // namespace

std::vector<std::size_t> RelativeFinder::candidates(const Drawing& drawing) const {
  std::vector<std::size_t> found;
  for (const std::uint64_t key : relative_keys(drawing)) {
    const auto bucket = buckets_.find(key);
    if (bucket == buckets_.end()) continue;
    for (const std::size_t number : bucket->second) {
      if (!contains(found, number)) found.push_back(number);
    }
  }
  return found;
}

void RelativeFinder::add(const Drawing& drawing, std::size_t number) {
  for (const std::uint64_t key : relative_keys(drawing)) {
    std::vector<std::size_t>& newest = buckets_[key];
    std::erase(newest, number);
    newest.insert(newest.begin(), number);
    newest.resize(std::min(newest.size(), candidates_a_key));
  }
}

}  // namespace spritepipe::bake
