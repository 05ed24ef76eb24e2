#pragma once

#include <string>
#include <vector>

namespace spritepipe::inline base {

enum class Slashes { make_folders, are_replaced };

/// A relative path for each name, valid on Linux, macOS and Windows. None leaves its folder, is hidden, or ends in
/// .png or .json, and no two have the same `caseless_key`. Of two that clash, one that needed no change keeps its name.
[[nodiscard]] std::vector<std::string> file_names_for(const std::vector<std::string>& names, Slashes slashes);

}  // namespace spritepipe::inline base
