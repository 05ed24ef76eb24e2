#pragma once

#include <vector>

#include "bake/bake.hpp"
#include "build/cache/observations.hpp"
#include "build/plan.hpp"

namespace spritepipe::build {

/// A source after all the work that depends on it alone.
struct IndexedSource {
  ContentId key{};  ///< Of its name, its paths and how it is read.
  bake::IndexedSprites sprites{};
  std::vector<Observation> observations{};
  FilterAudit filters{};
  Diagnostics diagnostics{};
  bool is_in_base = false;  ///< The cache folder's larger file has it just so.
};

/// One for each of the plan's sources.
[[nodiscard]] std::vector<ContentId> source_keys(const BuildPlan& plan);

/// The form in which a cache keeps sources, with each drawing once. Only the program that wrote it can read it.
[[nodiscard]] std::string stored_form(const std::vector<const IndexedSource*>& sources);
[[nodiscard]] std::vector<IndexedSource> sources_stored_in(ByteView stored);

}  // namespace spritepipe::build
