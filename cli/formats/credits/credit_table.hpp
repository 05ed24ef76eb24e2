#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "model/project.hpp"

namespace spritepipe::formats {

/// By what each row is about: an item, or a file or folder of the art.
using CreditTable = std::map<std::string, model::ItemLabel, std::less<>>;

/// Reads a .csv or .tsv table whose first row names its columns, or else notes in which a heading is followed by lines
/// such as "License: CC0". Throws Failure.
[[nodiscard]] CreditTable read_credits(std::string_view text, const std::string& file);

}  // namespace spritepipe::formats
