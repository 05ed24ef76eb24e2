#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"

namespace spritepipe::studio {

/// Keys of objects, and for arrays the position as text.
using JsonPath = std::vector<std::string>;

[[nodiscard]] std::optional<Json> value_at(const std::string& text, const JsonPath& path);

/// Sets one value in valid JSON text and leaves every other byte, comments and layout included, as it is.
/// Members that the path names are added where they are missing; a position past an array's end appends.
void splice(std::string& text, const JsonPath& path, const Json& value);

/// Takes a member of an object out again. Objects around it that are then empty go too, but for those that the first
/// `kept_keys` of the path lead to.
void remove_member(std::string& text, JsonPath path, std::size_t kept_keys);

}  // namespace spritepipe::studio
