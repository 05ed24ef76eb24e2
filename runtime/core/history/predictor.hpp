#pragma once

// Compresses game state by linear prediction. Every 32-bit word is expected to change by the same amount on each tick,
// its *slope*, and a tick is stored as the *residuals* of the words that did otherwise. A constant, a clock and a
// steady walk in fixed point are all predicted exactly, and cost nothing.
//
// A residual is of one of two kinds. The encoder looks one tick ahead, and takes the kind that predicts it better:
//
//   value      10  12  14    0   2   4   9  14  19
//   residual            0  -16   0   0  +3   0   0
//                          jump         change of slope, from 2 to 5
//
// All arithmetic is addition modulo 2^32, so it is exact for any bits, floats included, and can be undone. Each
// residual also has an effect of its own on later ticks: a jump adds itself once, and a change of slope once a tick. To
// cross many ticks, in either direction, is therefore one pass over the words and one over the residuals between.

#include <cstdint>
#include <span>

#include "core/history/store.hpp"

namespace spritepipe::detail {

struct Predictor {
  // A tag of one byte, when no word is skipped, and a 32-bit varint. Skipping words saves more than the longer tag
  // costs.
  static constexpr std::size_t most_bytes_a_word = 6;

  // Moves on one tick to `next` and writes the residuals. The tick after it tells the two kinds of residual apart.
  // Returns the number of bytes written.
  std::size_t step_to(const Snapshot& next, const Snapshot& after_next, std::byte* residuals);

  // Moves every word along its slope; a negative count is given modulo 2^32.
  void extrapolate(std::uint32_t ticks);
  // Adds or takes away the effect that one tick's residuals have `ticks` ticks on, their own tick included.
  void apply(std::span<const std::byte> residuals, std::uint32_t ticks, bool undo);

  Snapshot values;
  Snapshot slopes;
};

}  // namespace spritepipe::detail
