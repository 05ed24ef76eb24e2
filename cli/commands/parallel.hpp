#pragma once

#include <cstddef>
#include <functional>

#include "commands/flags.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::commands {

/// Adds `-j`. The value 0 stands for all cores.
void add_jobs_flag(Flags& flags, int& jobs);

/// Calls `work` for each number below `count`, on up to `jobs` threads. A model::Failure stops only its own item, and
/// all messages reach `diagnostics` in the items' order.
void for_each_in_parallel(std::size_t count, int jobs, model::Diagnostics& diagnostics,
                          const std::function<void(std::size_t, model::Diagnostics&)>& work);

}  // namespace spritepipe::commands
