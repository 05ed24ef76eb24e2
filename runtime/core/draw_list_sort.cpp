#include <algorithm>
#include <array>
#include <numeric>

#include "core/draw_list_state.hpp"

namespace spritepipe {

// A least-significant-digit radix sort. A key holds the depth in its upper half and the item's index in its lower half,
// and only the depth is sorted by. Each pass is a counting sort on one digit, which keeps the order of equals, so items
// of equal depth stay in the order in which they were added.
//
// A digit starts at the lowest unsorted bit in which any two keys differ. Depths are mostly whole numbers in a small
// range, whose floats differ in few bits, so one or two passes usually do.
void DrawList::sort() noexcept {
  // With 11 bits, three passes cover any depth, and the counters take 8 KiB, which fits the first-level cache.
  constexpr std::uint32_t digit_mask = (1U << 11) - 1;
  constexpr std::uint64_t depth_bits = 0xFFFFFFFF00000000;
  State& state = *state_;
  std::span keys(state.order.data(), state.order.size());
  if (state.sort_scratch.size() < keys.size()) state.sort_scratch.resize(2 * keys.size());
  std::span sorted(state.sort_scratch.data(), keys.size());

  std::uint64_t unsorted_bits = 0;
  for (const std::uint64_t key : keys) unsorted_bits |= key ^ keys[0];
  unsorted_bits &= depth_bits;

  while (unsorted_bits != 0) {
    const int shift = std::countr_zero(unsorted_bits);
    const auto digit_of = [shift](std::uint64_t key) { return (key >> shift) & digit_mask; };
    std::array<std::uint32_t, digit_mask + 1> starts{};
    for (const std::uint64_t key : keys) ++starts[digit_of(key)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const std::uint64_t key : keys) sorted[starts[digit_of(key)]++] = key;
    std::swap(keys, sorted);
    unsorted_bits &= ~(std::uint64_t{digit_mask} << shift);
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
