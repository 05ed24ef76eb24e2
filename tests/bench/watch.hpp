#pragma once

#include "bench/wardrobe.hpp"

namespace spritepipe::bench {

/// The wall time from a save of one sheet until `build --watch` has the new pack in place: the median of several saves.
/// It works on a copy of the sheets, in the working folder.
[[nodiscard]] double seconds_from_save_to_pack(const Sheets& sheets);

}  // namespace spritepipe::bench
