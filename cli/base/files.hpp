#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "base/path.hpp"

namespace spritepipe::inline base {

/// What lies at a path, behind any links.
enum class FileType { missing, file, folder, other };

/// Differs after any write to a file, and after another file takes its place, even one of the same size and date.
struct Stamp {
  FileType type = FileType::missing;
  std::uint64_t size = 0;
  std::uint64_t device = 0;
  std::uint64_t identity = 0;  ///< On that device; the same under each of a file's names.
  std::chrono::system_clock::time_point changed{};
  std::error_code error{};  ///< Why it is missing.

  friend bool operator==(const Stamp&, const Stamp&) = default;
};

struct FolderEntry {
  std::string name;
  FileType type = FileType::missing;  ///< A link that leads nowhere is `missing`.

  friend bool operator==(const FolderEntry&, const FolderEntry&) = default;
};

struct Listing {
  std::vector<FolderEntry> entries{};  ///< Sorted by the bytes of their names.
  std::error_code error{};
};

/// The system's word of changes, which saves looking for them. It may miss some, as on a network share.
class ChangeFeed {
 public:
  virtual ~ChangeFeed() = default;

  /// Gives the folder's number, or nothing if it cannot be listened to.
  [[nodiscard]] virtual std::optional<int> listen_to(const Path& folder) = 0;
  /// The folders in which something has happened since the last call. A negative number means that
  /// news was lost. It never waits.
  [[nodiscard]] virtual std::vector<int> take_news() = 0;
};

/// All that a build or a tool may know of the file system. The programs use `host::Disk`, and tests keep their files
/// in memory. Every call is safe from many threads.
class Files {
 public:
  virtual ~Files() = default;

  /// Reads an input. Throws Failure for a missing, unreadable or oversized file, and for a Git LFS pointer.
  [[nodiscard]] Bytes read(const Path& path) const;
  /// The same for a file that is only copied, which may well be such a pointer.
  [[nodiscard]] virtual Bytes read_any(const Path& path) const = 0;
  /// Up to `most` bytes, for telling what a file is, which does not make it an input. Empty when it cannot be read.
  [[nodiscard]] virtual Bytes peek(const Path& path, std::size_t most) const = 0;

  /// Without names that start with a dot: those are never art, and editors give them to temporary files.
  [[nodiscard]] virtual Listing list(const Path& folder) const = 0;

  [[nodiscard]] virtual Stamp stamp(const Path& path) const = 0;
  [[nodiscard]] bool exists(const Path& path) const { return stamp(path).type != FileType::missing; }
  [[nodiscard]] bool is_file(const Path& path) const { return stamp(path).type == FileType::file; }
  [[nodiscard]] bool is_folder(const Path& path) const { return stamp(path).type == FileType::folder; }

  /// From the root, and without "." or "..". Links stay as they are.
  [[nodiscard]] virtual Path absolute(const Path& path) const = 0;
  /// The same with every link followed: one spelling for each file, whether it exists or not.
  [[nodiscard]] virtual Path resolved(const Path& path) const = 0;

  /// The stamp of a file that counts as an input, though a cache may spare the reading.
  [[nodiscard]] virtual Stamp stamp_of_input(const Path& path) const { return stamp(path); }
  /// Null where the system tells of no changes.
  [[nodiscard]] virtual std::unique_ptr<ChangeFeed> change_feed() const { return nullptr; }

  /// What this very program last kept under a name in a cache folder; empty if that is gone or damaged.
  [[nodiscard]] virtual Bytes cached(const Path& /*folder*/, const std::string& /*name*/) const { return {}; }
  [[nodiscard]] virtual std::error_code keep_cached(const Path& /*folder*/, const std::string& /*name*/,
                                                    ByteView /*content*/) const {
    return {};
  }
};

/// Takes one file that a tool has made. Tools call it from many threads, and it may throw Failure.
using Deliver = std::function<void(const Path& path, ByteView content)>;

}  // namespace spritepipe::inline base
