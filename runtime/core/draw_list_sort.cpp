#include <algorithm>
#include <array>
#include <numeric>

#include "core/draw_list_state.hpp"

namespace spritepipe {

// A least-significant-digit radix sort. A key holds the depth in its upper half and the item's index in its lower half,
// and only the depth is sorted by. Each pass is a counting sort on one digit, which keeps the order of equals, so items
// of equal depth stay in the order in which they were added.
//
// Only the bits that tell the depths apart are sorted by: those of a depth's distance from the least, above the zeros
// that all those distances end in. Depths lie in a small range and are often whole, so one or two passes usually do.
void DrawList::sort() noexcept {
  // With 11 bits, three passes cover any depth, and the counters take 8 KiB, which fits the first-level cache.
  constexpr int digit_bits = 11;
  constexpr std::uint32_t digit_mask = (1U << digit_bits) - 1;
  State& state = *state_;
  std::span keys(state.order.data(), state.order.size());
  if (state.sort_scratch.size() < keys.size()) state.sort_scratch.resize(2 * keys.size());
  std::span sorted(state.sort_scratch.data(), keys.size());

  const auto depth_of = [](std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); };
  std::uint32_t least = 0xFFFFFFFF;
  std::uint32_t most = 0;
  std::uint32_t differing_bits = 0;
  for (const std::uint64_t key : keys) {
    least = std::min(least, depth_of(key));
    most = std::max(most, depth_of(key));
    differing_bits |= depth_of(key ^ keys[0]);
  }

  for (int shift = std::countr_zero(differing_bits); shift < 32 && (most - least) >> shift != 0; shift += digit_bits) {
    const auto digit_of = [&](std::uint64_t key) { return ((depth_of(key) - least) >> shift) & digit_mask; };
    std::array<std::uint32_t, digit_mask + 1> starts{};
    for (const std::uint64_t key : keys) ++starts[digit_of(key)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const std::uint64_t key : keys) sorted[starts[digit_of(key)]++] = key;
    std::swap(keys, sorted);
    state.written = 0;
  }
  if (keys.data() != state.order.data()) std::copy(keys.begin(), keys.end(), state.order.data());
}

std::size_t DrawList::quads_before(float depth) const noexcept {
  state_->write_quads();
  const std::span keys(state_->order.data(), state_->order.size());
  const auto next = std::lower_bound(keys.begin(), keys.end(), std::uint64_t{detail::depth_key(depth)} << 32);
  return state_->quad_starts[next - keys.begin()];
}

}  // namespace spritepipe
