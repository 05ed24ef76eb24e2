#pragma once

#include <cstdint>
#include <span>

#include "core/history/tape.hpp"

namespace spritepipe::detail {

// Takes every 32-bit word to go on at its present pace, and describes a tick by the words that did not. Each such
// miss is either a jump (a new value at the old pace, as when a timer wraps) or a change of pace. Both are sums
// modulo 2^32, so they can be undone, and many ticks can be crossed at the cost of their misses alone.
struct Predictor {
  static constexpr std::size_t most_bytes_a_word = 6;

  // Moves on one tick to `next` and writes the misses. The tick after it tells the two kinds of miss apart.
  // Returns the number of bytes written.
  std::size_t step_to(const Moment& next, const Moment& after_next, std::byte* misses);

  // Moves every word at its pace; a negative count is given modulo 2^32.
  void coast(std::uint32_t ticks);
  // Adds or takes away the effect that one tick's misses have `ticks` ticks on, their own tick included.
  void apply(std::span<const std::byte> misses, std::uint32_t ticks, bool undo);

  Moment values;
  Moment paces;
};

}  // namespace spritepipe::detail
