#include "build/cache/source_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <system_error>
#include <unordered_map>
#include <utility>

#include "base/lists.hpp"
#include "base/parallel.hpp"

namespace spritepipe::build {
namespace {

struct KeyHash {
  std::size_t operator()(ContentId key) const { return static_cast<std::size_t>(key.first); }
};

bool is_worth_keeping(const IndexedSource& source) {
  return !source.observations.empty() && !source.diagnostics.failed();
}

}  // namespace

void SourceCache::follow(const BuildPlan& plan, Diagnostics& diagnostics) {
  if (name_.empty() && !request_.cache.empty()) load();
  std::vector<IndexedSource> kept = std::exchange(sources_, std::vector<IndexedSource>(plan.source_count()));
  if (remembers_) {
    std::unordered_map<ContentId, IndexedSource*, KeyHash> by_key(kept.size());
    for (IndexedSource& source : kept) by_key[source.key] = &source;
    const std::vector<ContentId> keys = source_keys(plan);
    for (std::size_t number = 0; number < keys.size(); ++number) {
      const auto found = by_key.find(keys[number]);
      if (found != by_key.end()) sources_[number] = std::exchange(*found->second, {});
      sources_[number].key = keys[number];
    }
  }
  kept = {};

  std::atomic<bool> has_news = false;
  for_each_in_parallel(sources_.size(), request_.jobs, diagnostics, [&](std::size_t number, Diagnostics&) {
    if (refresh(plan, number)) has_news = true;
  });
  if (has_news && !request_.cache.empty()) save(diagnostics);
}

bool SourceCache::follow_edits(const BuildPlan& plan, const std::vector<Path>& edited, Diagnostics& diagnostics) {
  std::unordered_map<std::string, bool> is_a_sources;
  for (const Path& path : edited) is_a_sources.emplace(text_of(path), false);
  std::vector<std::size_t> touched;
  for (std::size_t number = 0; number < sources_.size(); ++number) {
    for (const Observation& observation : sources_[number].observations) {
      const auto found = is_a_sources.find(observation.path);
      if (found == is_a_sources.end() || observation.of != Observation::Of::content) continue;
      found->second = true;
      if (touched.empty() || touched.back() != number) touched.push_back(number);
    }
  }
  if (!std::ranges::all_of(is_a_sources, [](const auto& entry) { return entry.second; })) return false;
  for_each_in_parallel(touched.size(), request_.jobs, diagnostics,
                       [&](std::size_t item, Diagnostics&) { static_cast<void>(refresh(plan, touched[item])); });
  return true;
}

// Returns whether the cache has learnt anything.
bool SourceCache::refresh(const BuildPlan& plan, std::size_t number) {
  IndexedSource& source = sources_[number];
  Standing standing = is_worth_keeping(source) ? Standing::holds : Standing::outdated;
  for (Observation& observation : source.observations) {
    if (standing == Standing::outdated) break;
    standing = std::max(standing, observe_again(files_, observation, plan.source(number).files.front()));
  }
  if (standing == Standing::holds) return false;
  if (standing == Standing::outdated) source = read(plan, number);
  source.is_in_base = false;
  return is_worth_keeping(source);
}

// The decoded pixels live only in here, so a thread holds one sheet at a time.
IndexedSource SourceCache::read(const BuildPlan& plan, std::size_t number) {
  IndexedSource indexed{sources_[number].key};
  try {
    const ObservingFiles observing(files_, remembers_, indexed.observations);
    LoadedSource loaded = load_planned(observing, plan, number, indexed.diagnostics);
    indexed.filters = std::move(loaded.filters);
    if (plan.cell_of(number) != nullptr && loaded.sprites.size() > 1) {
      throw Failure({.file = text_of(plan.source(number).files.front()),
                     .cause = "it holds several sprites, but a file of the wardrobe is one item",
                     .hint = "export each sprite by itself"});
    }
    for (model::Sprite& sprite : loaded.sprites) indexed.sprites.push_back(drawings_.index(std::move(sprite)));
  } catch (const Failure& failure) {
    indexed.sprites.clear();
    indexed.diagnostics.error(failure.diagnostic());
  }
  return indexed;
}

// A build has two files in the folder: a base with all its sources, and the changes since, so that one edit does not
// rewrite it all. Each source in them is checked against the art by itself, so any two such files go together.
void SourceCache::load() {
  name_ = fmt::format("sources of {}", fmt::join(request_.inputs, "\n"));
  sources_ = sources_stored_in(files_.cached(path_of(request_.cache), name_));
  base_count_ = sources_.size();
  for (IndexedSource& source : sources_) source.is_in_base = true;
  move_to_end(sources_, sources_stored_in(files_.cached(path_of(request_.cache), "changed " + name_)));
  for (const IndexedSource& source : sources_) {
    for (const auto& sprite : source.sprites) drawings_.remember(*sprite);
  }
}

void SourceCache::save(Diagnostics& diagnostics) {
  std::vector<const IndexedSource*> all;
  std::vector<const IndexedSource*> changed;
  for (const IndexedSource& source : sources_) {
    if (!is_worth_keeping(source)) continue;
    all.push_back(&source);
    if (!source.is_in_base) changed.push_back(&source);
  }
  const Path folder = path_of(request_.cache);
  std::error_code error;
  // The base is renewed when the changes, with what is dead in it, come to an eighth of it.
  const std::size_t dead = base_count_ - std::min(base_count_, all.size() - changed.size());
  if (8 * (changed.size() + dead) >= base_count_) {
    error = files_.keep_cached(folder, name_, bytes_of(stored_form(all)));
    base_count_ = all.size();
    for (IndexedSource& source : sources_) source.is_in_base = true;
    changed.clear();
  }
  if (!error) error = files_.keep_cached(folder, "changed " + name_, bytes_of(stored_form(changed)));
  if (error) diagnostics.notify({.file = request_.cache, .cause = "the cache cannot be written: " + error.message()});
}

}  // namespace spritepipe::build
