#pragma once

#include <chrono>
#include <cstdio>
#include <system_error>

#include "formats/files.hpp"

/// What std::filesystem cannot do, or cannot report the cause of. All calls to the operating system are here.
namespace spritepipe::formats::system {

/// Fills `content` from the start of the file, and shortens it if the file ends sooner.
[[nodiscard]] std::error_code read_into(const Path& path, Bytes& content);

/// Differs after any write to a file, and after another file takes its place, even one of the same size and date.
struct Stamp {
  bool exists = false;
  bool folder = false;
  std::uint64_t size = 0;
  std::uint64_t identity = 0;
  std::chrono::system_clock::time_point changed{};

  friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// Follows links.
[[nodiscard]] Stamp stamp_of(const Path& path);

enum class Durability { cached, on_disk };

/// Fails if the file exists. After any other failure a part of it may exist.
[[nodiscard]] std::error_code write_new(const Path& path, ByteView content, Durability durability);

/// For devices and pipes, which cannot be replaced.
[[nodiscard]] std::error_code write_through(const Path& path, ByteView content);

/// In one step: a reader of `target` finds the old file or the new one.
[[nodiscard]] std::error_code replace(const Path& target, const Path& replacement);

/// Whether a person watches this stream, in a terminal that takes escape codes.
[[nodiscard]] bool is_terminal(std::FILE* stream);

}  // namespace spritepipe::formats::system
