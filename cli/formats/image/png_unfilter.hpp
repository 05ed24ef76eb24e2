#pragma once

#include <cstddef>
#include <cstdint>

namespace spritepipe::formats {

enum class PngFilter : std::uint8_t { none, sub, up, average, paeth };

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
