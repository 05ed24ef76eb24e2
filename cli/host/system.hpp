// Every call that the programs make on the file system, written once for POSIX and once for Windows. std::filesystem
// would not do: it has no marks, locks or stamps, and on Windows it stops at paths of 260 characters.
#pragma once

#include <cstdint>
#include <optional>
#include <system_error>

#include "base/files.hpp"

namespace spritepipe::host::system {

/// Fills `content` from the start of the file, and shortens it if the file ends sooner.
[[nodiscard]] std::error_code read_into(const Path& path, Bytes& content);

/// A path at which the running program can be read.
[[nodiscard]] Path program_path();

/// Follows links.
[[nodiscard]] Stamp stamp_of(const Path& path);

/// Hidden ones too, in any order.
[[nodiscard]] Listing entries_of(const Path& folder);

/// With every link followed, as far as the path exists. `path` is absolute.
[[nodiscard]] Path resolved(const Path& path);
/// Where writing to `path` would land, even if it is a link whose target is yet to be made.
[[nodiscard]] Path behind_links(Path path);

/// Removes a file or an empty folder, and succeeds if there is none.
std::error_code remove(const Path& path);
/// Fails if anything has that name.
[[nodiscard]] std::error_code make_folder(const Path& path);
/// Gives the file a second name, or where that cannot be done, copies it. Fails if `copy` exists.
[[nodiscard]] std::error_code keep_copy(const Path& file, const Path& copy);
/// Makes the file's stamp say that it has just changed.
void touch(const Path& path);

/// By the file's own permissions, even for an administrator, who may write anything.
[[nodiscard]] bool is_read_only(const Path& path);
void copy_permissions(const Path& from, const Path& to);

enum class Durability { cached, on_disk };

/// Fails if the file exists. After any other failure a part of it may exist.
[[nodiscard]] std::error_code write_new(const Path& path, ByteView content, Durability durability);
[[nodiscard]] std::error_code append_to(const Path& path, ByteView content);
/// For devices and pipes, which cannot be replaced.
[[nodiscard]] std::error_code write_through(const Path& path, ByteView content);
/// In one step: a reader of `target` finds the old file or the new one.
[[nodiscard]] std::error_code replace(const Path& target, const Path& replacement);

/// A mark is a number that the file system keeps beside a file's content: an extended attribute, or on Windows a
/// second stream. Where the file system keeps no such thing, `set_mark` does nothing and no file has one.
void set_mark(const Path& path, std::uint64_t mark);
[[nodiscard]] std::optional<std::uint64_t> mark_of(const Path& path);

/// A file that one process at a time can hold. The system lets go of it when that process ends, however it ends.
class LockedFile {
 public:
  enum class Opening { create, existing };

  LockedFile(const Path& path, Opening opening);
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile();

  /// Why it is not held.
  [[nodiscard]] std::error_code error() const { return error_; }
  /// Returns once the bytes are on the disk.
  [[nodiscard]] std::error_code append(ByteView content) const;

 private:
  std::intptr_t file_ = -1;  // A descriptor, or on Windows a handle.
  std::error_code error_;
};

}  // namespace spritepipe::host::system
