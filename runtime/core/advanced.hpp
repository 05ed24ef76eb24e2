#pragma once

#include <algorithm>

#include "spritepipe/playhead.hpp"

namespace spritepipe::detail {

// Adds one clock's result to a total. The count of dropped events stops at its largest value.
inline void add_to(Advanced& total, const Advanced& one) {
  total.events_written += one.events_written;
  total.events_dropped += std::min(one.events_dropped, 0xFFFFFFFF - total.events_dropped);
  total.ended |= one.ended;
}

}  // namespace spritepipe::detail
