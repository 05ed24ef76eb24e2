#pragma once

#include <cstdint>

#include "base/bytes.hpp"

namespace spritepipe::formats {

/// The codes of a run-length encoded BMP are pairs of bytes. A count above 0 repeats the value so often. A count of 0
/// makes the value an escape, or, from 3 up, the number of literal pixels that follow, padded to an even number of
/// bytes. With 4 bits a pixel, a byte holds two indices that take turns.
///
/// Calls `put(x, y, index)` with y from the bottom. False unless the end mark is reached.
template <class Put>
bool follow_bmp_runs(ByteView codes, int depth, Put put) {
  enum Escape { end_of_row, end_of_image, jump };
  std::int64_t x = 0;
  std::int64_t y = 0;
  const auto index_in = [&](std::uint8_t byte, unsigned i) {
    return depth == 8 ? byte : byte >> (i % 2 == 0 ? 4 : 0) & 15;
  };
  while (codes.size() >= 2) {
    const std::uint8_t count = codes[0];
    const std::uint8_t value = codes[1];
    codes = codes.subspan(2);
    for (unsigned i = 0; i < count; ++i) put(x++, y, index_in(value, i));
    if (count > 0) continue;
    if (value == end_of_image) return true;
    const std::size_t size = value == jump ? 2 : static_cast<std::size_t>(value * depth + 15) / 16 * 2;
    if (codes.size() < size) return false;
    if (value == end_of_row) {
      x = 0;
      ++y;
    } else if (value == jump) {
      x += codes[0];
      y += codes[1];
    } else {
      for (unsigned i = 0; i < value; ++i) put(x++, y, index_in(codes[i * depth / 8], i));
    }
    codes = codes.subspan(size);
  }
  return false;
}

}  // namespace spritepipe::formats
