#include "host/disk.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

#include "base/limits.hpp"
#include "host/interruption.hpp"
#include "host/journal.hpp"
#include "host/system.hpp"

namespace spritepipe::host {
namespace {

[[noreturn]] void refuse_to_read(const Path& path, const std::string& reason) {
  throw Failure({.file = text_of(path), .cause = "cannot be read: " + reason});
}

// The listing itself tells files from folders, so only links cost a further call.
FileType type_of_entry(const std::filesystem::directory_entry& entry) {
  std::error_code ignored;
  if (entry.is_regular_file(ignored)) return FileType::file;
  if (entry.is_directory(ignored)) return FileType::folder;
  return entry.exists(ignored) ? FileType::other : FileType::missing;
}

}  // namespace

// A journal lies in the deepest folder that holds all its files, so any folder above this one may have it.
void Disk::recover_folder(const Path& folder) const {
  const std::scoped_lock lock(mutex_);
  if (recovered_.contains(folder.native())) return;
  // The root is its own parent, which ends the loop.
  for (Path above = absolute(folder); recovered_.insert(above.native()).second; above = above.parent_path()) {
    undo_unfinished_changes(above, dry_run_, said_);
  }
  recovered_.insert(folder.native());
}

Bytes Disk::read_any(const Path& path) const {
  // Every piece of work starts by reading, so this is what makes a long run stop soon after Ctrl+C.
  if (interrupted()) throw Failure({.file = "spritepipe", .cause = "interrupted"});
  recover_folder(folder_of(path));
  const Stamp found = stamp(path);
  if (found.type == FileType::missing) refuse_to_read(path, found.error.message());
  if (found.type == FileType::folder) refuse_to_read(path, std::make_error_code(std::errc::is_a_directory).message());
  if (found.type == FileType::other) refuse_to_read(path, "it is not a regular file");
  limits::check(static_cast<std::int64_t>(found.size), limits::file_bytes, "bytes", text_of(path));

  Bytes content(found.size);
  if (const std::error_code error = system::read_into(path, content)) refuse_to_read(path, error.message());
  const std::scoped_lock lock(mutex_);
  inputs_.emplace(found.device, found.identity, found.changed);
  return content;
}

Bytes Disk::peek(const Path& path, std::size_t most) const {
  const Stamp found = stamp(path);
  if (found.type != FileType::file) return {};
  Bytes content(std::min<std::uint64_t>(found.size, most));
  if (system::read_into(path, content)) content.clear();
  return content;
}

Listing Disk::list(const Path& folder) const {
  recover_folder(folder);
  Listing listing;
  std::error_code& error = listing.error;
  for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
    std::string name = text_of(item->path().filename());
    if (!name.starts_with('.')) listing.entries.push_back({std::move(name), type_of_entry(*item)});
  }
  std::ranges::sort(listing.entries, {}, &FolderEntry::name);
  return listing;
}

Stamp Disk::stamp(const Path& path) const { return system::stamp_of(path); }

Path Disk::absolute(const Path& path) const {
  return std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
}

Path Disk::resolved(const Path& path) const {
  std::error_code error;
  const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return error ? path : real;
}

bool Disk::was_read(const Stamp& stamp) const {
  const std::scoped_lock lock(mutex_);
  return inputs_.contains({stamp.device, stamp.identity, stamp.changed});
}

void Disk::report_to(Diagnostics& diagnostics) const {
  const std::scoped_lock lock(mutex_);
  diagnostics.append(std::exchange(said_, {}));
}

}  // namespace spritepipe::host
