#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace spritepipe::detail {

// Every step can be undone, so a change to any one word always changes the result.
constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t word) {
  const std::uint64_t product = (state ^ word) * 0x9E3779B97F4A7C15;
  return product ^ (product >> 29);
}

// The pack's checksum, as schemas/pack.md defines it.
std::uint64_t hash_bytes(std::span<const std::byte> bytes);

}  // namespace spritepipe::detail
