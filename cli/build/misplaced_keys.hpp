#pragma once

#include <string>

#include "base/json_fields.hpp"

namespace spritepipe::build {

/// Throws the same fault again. If the schema, such as "scenario", has the key somewhere else, the hint says where.
[[noreturn]] void refuse_key(const UnknownKey& fault, const std::string& schema);

}  // namespace spritepipe::build
