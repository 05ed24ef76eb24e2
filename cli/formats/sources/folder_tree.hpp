#pragma once

#include <vector>

#include "formats/files.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::formats {

struct FolderTree {
  std::vector<Path> files;
  std::vector<Path> folders;  ///< The root first.
};

/// Everything below `root` but dotfiles, in an order that does not depend on the file system. Follows links, but not
/// in circles. A folder that cannot be listed is reported.
[[nodiscard]] FolderTree folder_tree(const Path& root, model::Diagnostics& diagnostics);

}  // namespace spritepipe::formats
