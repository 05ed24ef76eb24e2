#pragma once

#include <string>
#include <vector>

#include "bake/drawing_pool.hpp"
#include "build/cache/indexed_source.hpp"

namespace spritepipe::build {

/// Reads and indexes a plan's sources. Each one's work is kept for as long as its files stay the same: in memory from
/// one run to the next, and in the request's cache folder from one process to the next.
class SourceCache {
 public:
  /// `files` and `request` must outlive it. With `runs_again`, it keeps what it needs for another run.
  SourceCache(const Files& files, const model::BuildRequest& request, bool runs_again)
      : files_(files), request_(request), remembers_(runs_again || !request.cache.empty()) {}

  /// Brings `sources` up to date for a new plan.
  void follow(const BuildPlan& plan, Diagnostics& diagnostics);
  /// The same for the last plan, when only these files have changed. False, with nothing done, if one of them is no
  /// source's.
  [[nodiscard]] bool follow_edits(const BuildPlan& plan, const std::vector<Path>& edited, Diagnostics& diagnostics);

  /// One for each of the plan's.
  [[nodiscard]] const std::vector<IndexedSource>& sources() const { return sources_; }

 private:
  void load();
  void save(Diagnostics& diagnostics);
  [[nodiscard]] bool refresh(const BuildPlan& plan, std::size_t number);
  [[nodiscard]] IndexedSource read(const BuildPlan& plan, std::size_t number);

  const Files& files_;
  const model::BuildRequest& request_;
  bool remembers_;
  std::string name_;  // In the cache folder; empty until that has been read.
  std::size_t base_count_ = 0;
  std::vector<IndexedSource> sources_;
  bake::DrawingPool drawings_;
};

}  // namespace spritepipe::build
