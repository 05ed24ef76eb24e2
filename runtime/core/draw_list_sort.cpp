#include <algorithm>
#include <array>
#include <numeric>

#include "core/draw_list_state.hpp"

namespace spritepipe {
namespace {

constexpr std::uint32_t digit_bits = 8;

// Sorts by the upper 32 bits, keeping the order of equals. `varying` has the bits in which any two keys differ.
void radix_sort(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare, std::uint32_t varying) {
  constexpr std::uint32_t mask = (1U << digit_bits) - 1;
  spare.resize(keys.size());
  for (std::uint64_t left = std::uint64_t{varying} << 32; left != 0;) {
    const int shift = std::countr_zero(left);
    left &= ~(std::uint64_t{mask} << shift);
    std::array<std::uint32_t, mask + 1> starts{};
    for (const std::uint64_t key : keys) ++starts[key >> shift & mask];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const std::uint64_t key : keys) spare[starts[key >> shift & mask]++] = key;
    keys.swap(spare);
  }
}

}  // namespace

void DrawList::sort() noexcept {
  State& state = *state_;
  std::vector<std::uint64_t>& keys = state.sort_keys[0];
  keys.resize(state.items.size());
  std::uint32_t varying = 0;
  for (std::uint32_t index = 0; index < keys.size(); ++index) {
    keys[index] = std::uint64_t{state.items[index].depth} << 32 | index;
    varying |= state.items[index].depth ^ state.items[0].depth;
  }
  state.sort_keys[1].resize(keys.size());
  state.sorted_items.resize(keys.size());
  state.sorted_quads.resize(state.quads.size());
  if (varying == 0) return;
  radix_sort(keys, state.sort_keys[1], varying);

  std::uint32_t written = 0;
  for (std::size_t rank = 0; rank < keys.size(); ++rank) {
    detail::DrawItem item = state.items[keys[rank] & 0xFFFFFFFF];
    std::copy_n(state.quads.data() + item.quads.first, item.quads.count, state.sorted_quads.data() + written);
    item.quads.first = written;
    written += item.quads.count;
    state.sorted_items[rank] = item;
  }
  state.quads.swap(state.sorted_quads);
  state.items.swap(state.sorted_items);
}

std::size_t DrawList::quads_before(float depth) const noexcept {
  const std::uint32_t key = detail::depth_key(depth);
  const auto& items = state_->items;
  const auto next = std::partition_point(items.begin(), items.end(),
                                         [key](const detail::DrawItem& item) { return item.depth < key; });
  return next == items.end() ? state_->quad_count : next->quads.first;
}

}  // namespace spritepipe
