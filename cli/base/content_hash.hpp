#pragma once

#include <xxhash.h>

#include <cstdint>
#include <span>
#include <utility>

namespace spritepipe::inline base {

template <class Value>
[[nodiscard]] std::uint64_t hash_of(std::span<Value> values, std::uint64_t seed) {
  return XXH3_64bits_withSeed(values.data(), values.size_bytes(), seed);
}

/// Wide enough to stand for the content itself.
using ContentId = std::pair<std::uint64_t, std::uint64_t>;

template <class Value>
[[nodiscard]] ContentId content_id_of(std::span<Value> values, std::uint64_t seed) {
  const XXH128_hash_t hash = XXH3_128bits_withSeed(values.data(), values.size_bytes(), seed);
  return {hash.high64, hash.low64};
}

}  // namespace spritepipe::inline base
