#include "bench/xor_deflate.hpp"

#include <algorithm>
#include <functional>

#include "bench/harness.hpp"

namespace spritepipe::bench {
namespace {

// libdeflate's default. On this data level 1 is a tenth larger and hardly quicker.
constexpr int deflate_level = 6;

// Not the `ranges` form, whose two end tests keep gcc from vectorising it.
void xor_bytes(std::span<const std::byte> one, std::span<const std::byte> other, std::span<std::byte> result) {
  std::transform(one.begin(), one.end(), other.begin(), result.begin(), std::bit_xor{});
}

}  // namespace

XorDeflateHistory::XorDeflateHistory(std::span<const std::byte> first_state)
    : compressor_(libdeflate_alloc_compressor(deflate_level), libdeflate_free_compressor),
      decompressor_(libdeflate_alloc_decompressor(), libdeflate_free_decompressor),
      state_(first_state.begin(), first_state.end()),
      difference_(state_.size()),
      deflated_(libdeflate_deflate_compress_bound(compressor_.get(), state_.size())) {}

void XorDeflateHistory::record(std::span<const std::byte> state) {
  xor_bytes(state, state_, difference_);
  std::ranges::copy(state, state_.begin());
  const std::size_t size = libdeflate_deflate_compress(compressor_.get(), difference_.data(), difference_.size(),
                                                       deflated_.data(), deflated_.size());
  ticks_.emplace_back(deflated_.data(), deflated_.data() + size);
}

void XorDeflateHistory::step_back() {
  const std::vector<std::byte>& tick = ticks_.back();
  const libdeflate_result result = libdeflate_deflate_decompress(decompressor_.get(), tick.data(), tick.size(),
                                                                 difference_.data(), difference_.size(), nullptr);
  require(result == LIBDEFLATE_SUCCESS, "a tick does not inflate");
  xor_bytes(state_, difference_, state_);
  ticks_.pop_back();
}

std::size_t XorDeflateHistory::bytes() const {
  std::size_t total = state_.size();
  for (const std::vector<std::byte>& tick : ticks_) total += tick.size();
  return total;
}

}  // namespace spritepipe::bench
