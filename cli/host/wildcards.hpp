#pragma once

#include <string>
#include <vector>

namespace spritepipe::host {

/// Does what a Unix shell does, and those of Windows leave to the program: a path with `*`, `?` or `**` becomes the
/// paths that it matches, in order. One that exists as it is spelt, or that matches nothing, stays.
[[nodiscard]] std::vector<std::string> with_wildcards_expanded(const std::vector<std::string>& paths);

}  // namespace spritepipe::host
