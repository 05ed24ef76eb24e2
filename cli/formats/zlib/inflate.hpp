#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/bytes.hpp"

namespace spritepipe::formats {

/// Whether any deflate stream of `packed` bytes could give `size`. Ask this before taking the memory.
[[nodiscard]] constexpr bool could_inflate_to(std::size_t packed, std::uint64_t size) {
  constexpr std::uint64_t best_ratio = 1032;
  return size <= packed * best_ratio;
}

enum class Checksum {
  verify,
  skip,  ///< For streams that another checksum covers, as in a PNG. It saves a pass over the output.
};

/// False unless the zlib stream is sound and gives exactly as many bytes as `output` holds.
[[nodiscard]] bool inflate_exactly(ByteView stream, std::span<std::uint8_t> output, Checksum checksum);

}  // namespace spritepipe::formats
