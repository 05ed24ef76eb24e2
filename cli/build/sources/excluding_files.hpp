#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/files.hpp"

namespace spritepipe::build {

/// A file system whose folders do not list what `--exclude` matches. A pattern without a slash matches a file's or a
/// folder's name at any depth. One with a slash matches its path from one of the roots.
class ExcludingFiles : public Files {
 public:
  /// `files` must outlive this.
  ExcludingFiles(const Files& files, std::vector<std::string> patterns, const std::vector<Path>& roots);

  [[nodiscard]] bool excludes(const Path& path) const;
  /// Of the patterns that have matched nothing so far, since they are probably misspelt.
  void warn_of_unmatched(const std::string& file, Diagnostics& diagnostics) const;

  [[nodiscard]] Listing list(const Path& folder) const override;
  [[nodiscard]] Bytes read_any(const Path& path) const override { return files_.read_any(path); }
  [[nodiscard]] Bytes peek(const Path& path, std::size_t most) const override { return files_.peek(path, most); }
  [[nodiscard]] Stamp stamp(const Path& path) const override { return files_.stamp(path); }
  [[nodiscard]] Path absolute(const Path& path) const override { return files_.absolute(path); }
  [[nodiscard]] Path resolved(const Path& path) const override { return files_.resolved(path); }

 private:
  const Files& files_;
  std::vector<std::string> patterns_;
  std::vector<Path> roots_;
  mutable std::vector<std::atomic<bool>> has_matched_;
};

}  // namespace spritepipe::build
