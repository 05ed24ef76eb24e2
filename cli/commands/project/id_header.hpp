#pragma once

#include <string>

#include "spritepipe/pack.hpp"

namespace spritepipe::commands {

/// A C++ header with a typed id for each name in a pack. It changes only when the names or their order do.
/// `name` becomes its namespace, once made an identifier.
[[nodiscard]] std::string id_header(const Pack& pack, const std::string& name);

/// Whether `text` starts as such a header does.
[[nodiscard]] bool is_id_header(std::string_view text);

}  // namespace spritepipe::commands
