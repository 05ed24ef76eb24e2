#include "build/sources/folder_tree.hpp"

#include <algorithm>

namespace spritepipe::build {
namespace {

// `ancestors` has the folders that are being walked, so that a link back to one of them is not followed.
void walk_folder(const Files& files, const Path& folder, std::vector<Stamp>& ancestors, FolderTree& tree,
                 Diagnostics& diagnostics) {
  const Stamp stamp = files.stamp(folder);
  const auto is_this_one = [&](const Stamp& other) {
    return other.device == stamp.device && other.identity == stamp.identity;
  };
  if (std::ranges::any_of(ancestors, is_this_one)) return;
  tree.folders.push_back(folder);

  const Listing listing = files.list(folder);
  if (listing.error)
    diagnostics.error({.file = text_of(folder), .cause = "cannot be listed: " + listing.error.message()});
  ancestors.push_back(stamp);
  for (const FolderEntry& entry : listing.entries) {
    if (entry.type == FileType::folder) {
      walk_folder(files, folder / path_of(entry.name), ancestors, tree, diagnostics);
    } else if (entry.type != FileType::other) {
      tree.files.push_back(folder / path_of(entry.name));
    }
  }
  ancestors.pop_back();
}

}  // namespace

FolderTree folder_tree(const Files& files, const Path& root, Diagnostics& diagnostics) {
  FolderTree tree;
  std::vector<Stamp> ancestors;
  walk_folder(files, root, ancestors, tree, diagnostics);
  return tree;
}

}  // namespace spritepipe::build
