#include "host/disk.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

#include "base/content_hash.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "host/cache_folder.hpp"
#include "host/change_feed.hpp"
#include "host/interruption.hpp"
#include "host/journal.hpp"
#include "host/system.hpp"

namespace spritepipe::host {
namespace {

[[noreturn]] void refuse_to_read(const Path& path, const std::string& reason) {
  throw Failure({.file = text_of(path), .cause = "cannot be read: " + reason});
}

std::uint64_t version_hash(const Stamp& stamp) {
  const std::array<std::uint64_t, 3> fields{stamp.device, stamp.identity,
                                            static_cast<std::uint64_t>(stamp.changed.time_since_epoch().count())};
  return hash_of(std::span<const std::uint64_t>(fields), 0);
}

// With its separator. `Path::parent_path` would take it apart and put it together again.
Path::string_type folder_part(const Path::string_type& path) {
  constexpr std::array<Path::value_type, 3> separators{'/', Path::preferred_separator, 0};
  return path.substr(0, path.find_last_of(separators.data()) + 1);
}

}  // namespace

// `folder` ends in a separator, or is empty.
// A journal lies in the deepest folder that holds all its files, so any folder above this one may have it.
void Disk::recover_folder(const Path::string_type& folder) const {
  if (const std::shared_lock reading(recovery_mutex_); recovered_.contains(folder)) return;
  const std::scoped_lock lock(recovery_mutex_);
  // The root is its own parent, which ends the loop.
  for (Path above = absolute(Path(folder).parent_path()); recovered_.insert(above.native()).second;
       above = above.parent_path()) {
    undo_unfinished_changes(above, dry_run_, said_);
  }
  recovered_.insert(folder);
}

Stamp Disk::stamp_of_input(const Path& path) const {
  recover_folder(folder_part(path.native()));
  const Stamp found = stamp(path);
  if (found.type != FileType::file) return found;
  const std::uint64_t version = version_hash(found);
  Inputs& share = inputs_[version % inputs_.size()];
  const std::scoped_lock lock(share.mutex);
  share.versions.insert(version);
  return found;
}

Bytes Disk::read_any(const Path& path) const {
  // Every piece of work starts by reading, so this is what makes a long run stop soon after Ctrl+C.
  if (interrupted()) throw Failure({.file = "spritepipe", .cause = "interrupted"});
  const Stamp found = stamp_of_input(path);
  if (found.type == FileType::missing) refuse_to_read(path, found.error.message());
  if (found.type == FileType::folder) refuse_to_read(path, std::make_error_code(std::errc::is_a_directory).message());
  if (found.type == FileType::other) refuse_to_read(path, "it is not a regular file");
  limits::check(static_cast<std::int64_t>(found.size), limits::file_bytes, "bytes", text_of(path));

  Bytes content(found.size);
  if (const std::error_code error = system::read_into(path, content)) refuse_to_read(path, error.message());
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
  Listing listing = system::entries_of(folder);
  const bool has_journal = contains(listing.entries, FolderEntry{journal_folder, FileType::folder});
  if (has_journal || !note_as_whole(folder)) {
    recover_folder((folder / "").native());
    listing = system::entries_of(folder);
  }
  std::erase_if(listing.entries, [](const FolderEntry& entry) { return entry.name.starts_with('.'); });
  std::ranges::sort(listing.entries, {}, &FolderEntry::name);
  return listing;
}

// For a folder that has no journal. False if those above it have yet to be looked at.
bool Disk::note_as_whole(const Path& folder) const {
  Path::string_type spelt = (folder / "").native();
  const Path::string_type parent = folder_part(spelt.substr(0, spelt.size() - 1));
  const std::scoped_lock lock(recovery_mutex_);
  if (recovered_.contains(spelt)) return true;
  return recovered_.contains(parent) && recovered_.insert(std::move(spelt)).second;
}

Stamp Disk::stamp(const Path& path) const { return system::stamp_of(path); }

Path Disk::absolute(const Path& path) const {
  return std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
}

Path Disk::resolved(const Path& path) const {
  std::error_code error;
  const Path whole = std::filesystem::absolute(path, error);
  return error ? path : system::resolved(whole);
}

std::unique_ptr<ChangeFeed> Disk::change_feed() const { return system_change_feed(); }

Bytes Disk::cached(const Path& folder, const std::string& name) const { return read_cache_file(folder, name); }

std::error_code Disk::keep_cached(const Path& folder, const std::string& name, ByteView content) const {
  return write_cache_file(folder, name, content);
}

bool Disk::was_read(const Stamp& stamp) const {
  const std::uint64_t version = version_hash(stamp);
  Inputs& share = inputs_[version % inputs_.size()];
  const std::scoped_lock lock(share.mutex);
  return share.versions.contains(version);
}

void Disk::report_to(Diagnostics& diagnostics) const {
  const std::scoped_lock lock(recovery_mutex_);
  diagnostics.append(std::exchange(said_, {}));
}

Bytes content_or_nothing(const Path& path) {
  const Stamp stamp = system::stamp_of(path);
  Bytes content(stamp.type == FileType::file && stamp.size <= limits::file_bytes ? stamp.size : 0);
  if (content.empty() || system::read_into(path, content)) content.clear();
  return content;
}

}  // namespace spritepipe::host
