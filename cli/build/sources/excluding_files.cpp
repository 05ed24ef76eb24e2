#include "build/sources/excluding_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "base/glob.hpp"

namespace spritepipe::build {

ExcludingFiles::ExcludingFiles(const Files& files, std::vector<std::string> patterns, const std::vector<Path>& roots)
    : files_(files), patterns_(std::move(patterns)), has_matched_(patterns_.size()) {
  for (std::string& pattern : patterns_) {
    std::ranges::replace(pattern, '\\', '/');
    while (pattern.ends_with('/')) pattern.pop_back();
  }
  // A shell completes paths from the working folder, so those are understood too.
  roots_ = {files.absolute(".")};
  for (const Path& root : roots) roots_.push_back(files.absolute(root));
}

bool ExcludingFiles::excludes(const Path& path) const {
  bool is_excluded = false;
  for (std::size_t number = 0; number < patterns_.size(); ++number) {
    std::string_view pattern = patterns_[number];
    const bool is_path = pattern.find('/') != std::string_view::npos;
    if (pattern.starts_with("./")) pattern.remove_prefix(2);
    const auto matches_below = [&](const Path& root) {
      const std::string below = text_of(absolute(path).lexically_relative(root));
      return below.starts_with("..") == pattern.starts_with("..") && glob_matches(pattern, below);
    };
    if (is_path ? std::ranges::none_of(roots_, matches_below) : !glob_matches(pattern, text_of(path.filename())))
      continue;
    has_matched_[number] = true;
    is_excluded = true;
  }
  return is_excluded;
}

Listing ExcludingFiles::list(const Path& folder) const {
  Listing listing = files_.list(folder);
  if (patterns_.empty()) return listing;
  std::erase_if(listing.entries, [&](const FolderEntry& entry) { return excludes(folder / path_of(entry.name)); });
  return listing;
}

void ExcludingFiles::warn_of_unmatched(const std::string& file, Diagnostics& diagnostics) const {
  for (std::size_t number = 0; number < patterns_.size(); ++number) {
    if (has_matched_[number]) continue;
    diagnostics.warn({.file = file,
                      .cause = fmt::format("no file or folder matches --exclude \"{}\"", patterns_[number]),
                      .hint = "give a name with its extension, or a path from the input folder"});
  }
}

}  // namespace spritepipe::build
