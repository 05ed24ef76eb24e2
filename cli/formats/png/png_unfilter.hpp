#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>

namespace spritepipe::formats {

enum class PngFilter : std::uint8_t { none, sub, up, average, paeth };

[[nodiscard]] inline int paeth_prediction(int left, int up, int corner) {
  const int from_left = std::abs(up - corner);
  const int from_up = std::abs(left - corner);
  const int from_corner = std::abs(left + up - 2 * corner);
  if (from_left <= from_up && from_left <= from_corner) return left;
  return from_up <= from_corner ? up : corner;
}

/// Undoes the filter of one row in place. `above` is the finished row before it, or zeros, and `step` is the number of
/// bytes in a pixel, at least 1.
using Unfilter = void (*)(PngFilter filter, std::uint8_t* row, const std::uint8_t* above, std::size_t size,
                          std::size_t step);

/// A byte at a time, as the standard defines it.
void unfilter_plainly(PngFilter filter, std::uint8_t* row, const std::uint8_t* above, std::size_t size,
                      std::size_t step);

/// Vector code where this processor has it, else the plain version.
[[nodiscard]] Unfilter fastest_unfilter();

}  // namespace spritepipe::formats
