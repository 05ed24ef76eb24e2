#pragma once

#include <string>

#include "spritepipe/pack.hpp"

namespace spritepipe::formats {

/// A C++ header with a typed id for each name in a pack. It changes only when the names or their order do.
/// `name` becomes its namespace, once made an identifier.
[[nodiscard]] std::string id_header(const Pack& pack, const std::string& name);

}  // namespace spritepipe::formats
