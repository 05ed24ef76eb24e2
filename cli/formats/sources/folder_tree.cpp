#include "formats/sources/folder_tree.hpp"

#include <algorithm>
#include <map>

namespace spritepipe::formats {
namespace {

void walk_folder(const Path& folder, std::vector<Path>& ancestors, FolderTree& tree, model::Diagnostics& diagnostics) {
  std::error_code error;
  const Path real = std::filesystem::canonical(folder, error);
  if (!error && std::find(ancestors.begin(), ancestors.end(), real) != ancestors.end()) return;
  tree.folders.push_back(folder);

  std::map<std::string, std::filesystem::directory_entry> entries;
  for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
    entries.emplace(text_of(item->path().filename()), *item);
  }
  if (error) diagnostics.error({.file = text_of(folder), .cause = "cannot be listed: " + error.message()});

  ancestors.push_back(real);
  for (const auto& [name, entry] : entries) {
    if (name.starts_with('.')) continue;
    if (entry.is_directory(error)) {
      walk_folder(entry.path(), ancestors, tree, diagnostics);
    } else if (!entry.is_other(error)) {
      tree.files.push_back(entry.path());
    }
  }
  ancestors.pop_back();
}

}  // namespace

FolderTree folder_tree(const Path& root, model::Diagnostics& diagnostics) {
  FolderTree tree;
  std::vector<Path> ancestors;
  walk_folder(root, ancestors, tree, diagnostics);
  return tree;
}

}  // namespace spritepipe::formats
