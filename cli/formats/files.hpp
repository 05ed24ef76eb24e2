#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spritepipe::formats {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
using Path = std::filesystem::path;

/// Text is UTF-8 everywhere; these are the only conversions to and from the system's paths.
[[nodiscard]] Path path_of(std::string_view text);
[[nodiscard]] std::string text_of(const Path& path);

/// With the dot, in lower case.
[[nodiscard]] std::string extension_of(const Path& path);

[[nodiscard]] inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}
[[nodiscard]] inline ByteView bytes_of(const std::vector<std::byte>& bytes) {
  return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}
[[nodiscard]] inline std::string_view text_in(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Throws model::Failure for a missing, unreadable or oversized file, and for a Git LFS pointer.
[[nodiscard]] Bytes read_file(const Path& path);

/// The same for a file that is only copied, which may well be such a pointer.
[[nodiscard]] Bytes read_any_file(const Path& path);

/// Up to `most` bytes, for telling what a file is. Empty when it cannot be read.
[[nodiscard]] Bytes read_file_start(const Path& path, std::size_t most);

/// Writes whole or not at all, and makes missing folders; StagedFiles does so for many. Throws model::Failure.
void write_file(const Path& path, ByteView content);

}  // namespace spritepipe::formats
