#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "base/files.hpp"

namespace spritepipe::testing {

/// A file system in memory, whose root is the working directory. A folder exists for as long as it holds a file.
class MemoryFiles : public Files {
 public:
  void put(const Path& path, ByteView content);
  void put_text(const Path& path, std::string_view text) { put(path, bytes_of(text)); }
  void remove(const Path& path);

  [[nodiscard]] Bytes read_any(const Path& path) const override;
  [[nodiscard]] Bytes peek(const Path& path, std::size_t most) const override;
  [[nodiscard]] Listing list(const Path& folder) const override;
  [[nodiscard]] Stamp stamp(const Path& path) const override;
  [[nodiscard]] Path absolute(const Path& path) const override;
  [[nodiscard]] Path resolved(const Path& path) const override { return absolute(path); }

 private:
  struct File {
    Bytes content;
    std::uint64_t version = 0;
  };

  std::map<Path, File> files_;
  std::uint64_t changes_ = 0;
};

}  // namespace spritepipe::testing
