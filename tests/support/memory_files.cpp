#include "support/memory_files.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>

#include "base/diagnostics.hpp"

namespace spritepipe::testing {

void MemoryFiles::put(const Path& path, ByteView content) {
  files_[absolute(path)] = {{content.begin(), content.end()}, ++changes_};
}

void MemoryFiles::remove(const Path& path) {
  files_.erase(absolute(path));
  ++changes_;
}

Bytes MemoryFiles::read_any(const Path& path) const {
  const auto found = files_.find(absolute(path));
  if (found == files_.end()) throw Failure({.file = text_of(path), .cause = "cannot be read: there is no such file"});
  return found->second.content;
}

Bytes MemoryFiles::peek(const Path& path, std::size_t most) const {
  Bytes content = is_file(path) ? read_any(path) : Bytes{};
  content.resize(std::min(content.size(), most));
  return content;
}

Listing MemoryFiles::list(const Path& folder) const {
  std::map<std::string, FileType> entries;
  for (const auto& [path, file] : files_) {
    const Path below = path.lexically_relative(absolute(folder));
    const std::string name = text_of(*below.begin());
    if (!name.starts_with('.')) entries[name] = below.has_parent_path() ? FileType::folder : FileType::file;
  }
  Listing listing;
  for (const auto& [name, type] : entries) listing.entries.push_back({name, type});
  return listing;
}

Stamp MemoryFiles::stamp(const Path& path) const {
  const Path whole = absolute(path);
  const auto found = files_.find(whole);
  if (found != files_.end())
    return {.type = FileType::file, .size = found->second.content.size(), .identity = found->second.version};
  if (list(path).entries.empty()) return {.error = std::make_error_code(std::errc::no_such_file_or_directory)};
  return {.type = FileType::folder, .size = changes_, .identity = std::filesystem::hash_value(whole)};
}

Path MemoryFiles::absolute(const Path& path) const {
  const Path whole = ("/" / path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace spritepipe::testing
