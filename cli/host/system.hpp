// What std::filesystem cannot do, or cannot report the cause of.
#pragma once

#include <cstdint>
#include <cstdio>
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
  int file_ = -1;
  std::error_code error_;
};

/// Whether a person watches this stream, in a terminal that takes escape codes.
[[nodiscard]] bool is_terminal(std::FILE* stream);
/// The same, unless that person has set NO_COLOR.
[[nodiscard]] bool shows_color(std::FILE* stream);

}  // namespace spritepipe::host::system
