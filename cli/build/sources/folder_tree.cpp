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

void warn_if_inside_input(const Files& files, const std::string& output, const std::vector<std::string>& inputs,
                          Diagnostics& diagnostics) {
  // ".." starts with a dot too.
  const auto is_passed_over = [](const Path& step) { return step != "." && text_of(step).starts_with('.'); };
  for (const std::string& input : inputs) {
    if (output.empty() || !files.is_folder(path_of(input))) continue;
    const Path below = files.resolved(path_of(output)).lexically_relative(files.resolved(path_of(input)));
    if (below.empty() || std::ranges::any_of(below, is_passed_over)) continue;
    diagnostics.warn(
        {.file = output,
         .cause = "this output lies inside the input folder " + input + ", so the next run will take it for a source",
         .hint = "write it outside that folder"});
    return;
  }
}

}  // namespace spritepipe::build
