#include <algorithm>
#include <array>
#include <numeric>

#include "core/draw_list_state.hpp"

namespace spritepipe {

// A radix sort by the upper 32 bits, which keeps the order of equals and passes over bits in which no two keys differ.
void DrawList::sort() noexcept {
  constexpr std::uint32_t mask = (1U << 11) - 1;
  State& state = *state_;
  std::span keys(state.order.data(), state.order.size());
  if (state.spare_order.size() < keys.size()) state.spare_order.resize(2 * keys.size());
  std::span spare(state.spare_order.data(), keys.size());
  std::uint64_t varying = 0;
  for (const std::uint64_t key : keys) varying |= key ^ keys[0];

  for (varying &= ~std::uint64_t{0xFFFFFFFF}; varying != 0; std::swap(keys, spare)) {
    const int shift = std::countr_zero(varying);
    varying &= ~(std::uint64_t{mask} << shift);
    std::array<std::uint32_t, mask + 1> starts{};
    for (const std::uint64_t key : keys) ++starts[key >> shift & mask];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const std::uint64_t key : keys) spare[starts[key >> shift & mask]++] = key;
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
