#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "build/sources.hpp"

namespace spritepipe::build {

/// A source after all the work that depends on it alone.
struct IndexedSource {
  Source source{};
  std::string markup{};  ///< model::Markup::fingerprint
  bake::IndexedSprites sprites{};
  std::vector<Path> files{};  ///< All that were read.
  FilterAudit filters{};
  Diagnostics diagnostics{};
  /// One for each file; empty when the result must not be used again.
  std::vector<std::uint64_t> content_hashes{};
};

/// Keeps each source's work from one build to the next, for as long as the bytes of its files stay the same.
class SourceCache {
 public:
  using Entry = std::shared_ptr<const IndexedSource>;

  /// The kept result, or else that of `read`. Safe to call from many threads.
  [[nodiscard]] Entry get(const Files& files, const Source& source, const std::string& markup,
                          const std::function<IndexedSource()>& read) const;

  /// Keeps these and forgets all others. Null entries are passed over.
  void keep(const std::vector<Entry>& entries);

 private:
  std::map<std::string, Entry> entries_;
};

}  // namespace spritepipe::build
