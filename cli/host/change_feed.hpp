#pragma once

#include <memory>

#include "base/files.hpp"

namespace spritepipe::host {

/// inotify on Linux. Null on other systems, and when it cannot be had.
[[nodiscard]] std::unique_ptr<ChangeFeed> system_change_feed();

}  // namespace spritepipe::host
