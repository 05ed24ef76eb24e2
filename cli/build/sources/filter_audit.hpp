#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "model/import_options.hpp"

namespace spritepipe::build {

/// The names that layer and tag filters were tried on. A pattern that fits none of them is a slip, and its only other
/// sign would be a guide layer in the game.
class FilterAudit {
 public:
  /// Call it before the tags are filtered.
  void add(const model::Sprite& sprite, const model::ImportOptions& options);
  void add(const FilterAudit& other);

  /// `file` is where the patterns were given.
  void warn_of_unmatched(const std::string& file, Diagnostics& diagnostics) const;

  /// For the cache.
  template <class Archive>
  void serialize(Archive& archive) {
    archive(by_kind_);
  }

 private:
  struct Tried {
    template <class Archive>
    void serialize(Archive& archive) {
      archive(patterns, paths);
    }

    std::set<std::string> patterns;
    std::set<std::vector<std::string>> paths;  // Each name, after those of its groups.
  };

  std::map<std::string, Tried> by_kind_;  // "layer", "tag", and "slice" for the pivot.
};

}  // namespace spritepipe::build
