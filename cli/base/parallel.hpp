#pragma once

#include <cstddef>
#include <functional>

#include "base/diagnostics.hpp"

namespace spritepipe::inline base {

/// Calls `work` for each number below `count`, on up to `jobs` threads, or on all cores for 0. A Failure stops only
/// its own item, and all messages reach `diagnostics` in the items' order.
void for_each_in_parallel(std::size_t count, int jobs, Diagnostics& diagnostics,
                          const std::function<void(std::size_t, Diagnostics&)>& work);

}  // namespace spritepipe::inline base
