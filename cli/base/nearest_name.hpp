#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spritepipe::inline base {

/// A hint for a name that is not among `known`: `did you mean "idle"?` if one is near it, and otherwise a list of them.
[[nodiscard]] std::string nearest_name_hint(std::string_view name, const std::vector<std::string>& known);

}  // namespace spritepipe::inline base
