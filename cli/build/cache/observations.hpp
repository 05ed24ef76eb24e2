#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/content_hash.hpp"
#include "base/files.hpp"

namespace spritepipe::build {

/// One thing that reading a source learnt of the file system. Its result holds for as long as all of these do.
struct Observation {
  enum class Of : std::uint8_t { content, listing, type };

  Of of = Of::content;
  std::string path{};
  ContentId answer{};
  std::uint64_t stamp = 0;  ///< A hash of the file's stamp, which spares the reading. 0 if that cannot be trusted.
};

enum class Standing {
  holds,
  restamped,  ///< The file has a new stamp and the old content. The observation now has that stamp.
  outdated,
};

/// `usual` is the path that it is most likely about, which then need not be made again.
[[nodiscard]] Standing observe_again(const Files& files, Observation& observation, const Path& usual);

/// Passes all calls on, and notes the answers. For one thread.
class ObservingFiles : public Files {
 public:
  /// Without `with_answers`, only the paths of the files that are read are noted.
  ObservingFiles(const Files& files, bool with_answers, std::vector<Observation>& observations)
      : files_(files), with_answers_(with_answers), observations_(observations) {}

  [[nodiscard]] Bytes read_any(const Path& path) const override;
  /// A source's files are peeked at only before they are read.
  [[nodiscard]] Bytes peek(const Path& path, std::size_t most) const override { return files_.peek(path, most); }
  [[nodiscard]] Listing list(const Path& folder) const override;
  [[nodiscard]] Stamp stamp(const Path& path) const override;
  [[nodiscard]] Path absolute(const Path& path) const override { return files_.absolute(path); }
  [[nodiscard]] Path resolved(const Path& path) const override { return files_.resolved(path); }

 private:
  const Files& files_;
  bool with_answers_;
  std::vector<Observation>& observations_;
};

}  // namespace spritepipe::build
