#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace spritepipe::detail {

// Every step can be undone, so a change to any one word always changes the result. The factor is 2^64 over the
// golden ratio, which carries each bit upwards, and the shift brings the high bits back down. Packs store this hash, so
// neither number may change.
constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t word) {
  const std::uint64_t product = (state ^ word) * 0x9E3779B97F4A7C15;
  return product ^ (product >> 29);
}

// Good enough to stand for its words: mixing twice leaves no simple pattern in which two changes cancel.
template <class Word>
constexpr std::uint64_t hash_words(std::uint64_t state, std::span<const Word> words) {
  for (const Word word : words) state = mix(mix(state, std::bit_cast<std::uint64_t>(word)), 0);
  return state;
}

// The pack's checksum, as schemas/pack.md defines it.
std::uint64_t hash_bytes(std::span<const std::byte> bytes);

}  // namespace spritepipe::detail
