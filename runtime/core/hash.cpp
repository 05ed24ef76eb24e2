#include "core/hash.hpp"

#include <array>
#include <cstring>

namespace spritepipe::detail {

std::uint64_t hash_bytes(std::span<const std::byte> bytes) {
  // Independent lanes keep the multiplier busy.
  using Block = std::array<std::uint64_t, 4>;
  Block lanes{1, 2, 3, 4};
  const auto absorb = [&lanes](const std::byte* data, std::size_t size) {
    Block block{};
    std::memcpy(block.data(), data, size);
    lanes = {mix(lanes[0], block[0]), mix(lanes[1], block[1]), mix(lanes[2], block[2]), mix(lanes[3], block[3])};
  };
  std::size_t done = 0;
  for (; bytes.size() - done >= sizeof(Block); done += sizeof(Block)) absorb(bytes.data() + done, sizeof(Block));
  if (done < bytes.size()) absorb(bytes.data() + done, bytes.size() - done);

  std::uint64_t result = bytes.size();
  for (const std::uint64_t lane : lanes) result = mix(result, lane);
  return result;
}

}  // namespace spritepipe::detail
