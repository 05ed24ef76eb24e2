#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/files.hpp"

namespace spritepipe::build {

struct FolderTree {
  std::vector<Path> files;
  std::vector<Path> folders;  ///< The root first.
};

/// Everything below `root` but dotfiles, in an order that does not depend on the file system. Follows links, but not
/// in circles. A folder that cannot be listed is reported.
[[nodiscard]] FolderTree folder_tree(const Files& files, const Path& root, Diagnostics& diagnostics);

/// Warns if `output` lies where a search of one of the `inputs` would find it, so that the next run would read it.
void warn_if_inside_input(const Files& files, const std::string& output, const std::vector<std::string>& inputs,
                          Diagnostics& diagnostics);

}  // namespace spritepipe::build
