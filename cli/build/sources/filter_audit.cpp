#include "build/sources/filter_audit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/nearest_name.hpp"
#include "model/naming.hpp"

namespace spritepipe::build {

void FilterAudit::add(const model::Sprite& sprite, const model::ImportOptions& options) {
  const auto tried_with = [&](const char* kind, const model::NameFilter& filter) -> Tried& {
    Tried& tried = by_kind_[kind];
    tried.patterns.insert(filter.include.begin(), filter.include.end());
    tried.patterns.insert(filter.exclude.begin(), filter.exclude.end());
    return tried;
  };
  if (options.layers != model::NameFilter{}) {
    tried_with("layer", options.layers).paths.insert(sprite.filtered_layers.begin(), sprite.filtered_layers.end());
  }
  if (options.pivot_from == model::PivotFrom::slice) {
    Tried& slices = tried_with("slice", {{options.pivot_slice}});
    for (const model::Slice& slice : sprite.slices) slices.paths.insert({slice.name});
  }
  if (options.tags != model::NameFilter{}) {
    Tried& tags = tried_with("tag", options.tags);
    for (const model::Clip& clip : sprite.clips) tags.paths.insert({clip.name});
  }
}

void FilterAudit::add(const FilterAudit& other) {
  for (const auto& [kind, tried] : other.by_kind_) {
    by_kind_[kind].patterns.insert(tried.patterns.begin(), tried.patterns.end());
    by_kind_[kind].paths.insert(tried.paths.begin(), tried.paths.end());
  }
}

void FilterAudit::warn_of_unmatched(const std::string& file, Diagnostics& diagnostics) const {
  for (const auto& [kind, tried] : by_kind_) {
    std::vector<std::string> names;
    for (const std::vector<std::string>& path : tried.paths) names.insert(names.end(), path.begin(), path.end());
    for (const std::string& pattern : tried.patterns) {
      const auto matches = [&](const std::vector<std::string>& path) { return model::passes({{pattern}}, path); };
      if (std::ranges::any_of(tried.paths, matches)) continue;
      diagnostics.warn({.file = file,
                        .cause = fmt::format("no {} matches the filter \"{}\"", kind, pattern),
                        .hint = nearest_name_hint(pattern, names)});
    }
  }
}

}  // namespace spritepipe::build
