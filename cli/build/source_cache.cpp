#include "build/source_cache.hpp"

#include <algorithm>
#include <chrono>

#include "base/content_hash.hpp"

namespace spritepipe::build {
namespace {

using FileClock = std::chrono::system_clock;

// Empty when a file cannot be read.
std::vector<std::uint64_t> content_hashes_of(const Files& files, const std::vector<Path>& paths) {
  std::vector<std::uint64_t> hashes;
  try {
    for (const Path& file : paths) {
      const Bytes content = files.read(file);
      hashes.push_back(hash_of(std::span(content), 0));
    }
  } catch (const Failure&) {
    hashes.clear();
  }
  return hashes;
}

bool written_since(const Stamp& stamp, FileClock::time_point start) {
  // File times come from a coarser clock than ours.
  constexpr std::chrono::milliseconds slack{20};
  return stamp.type == FileType::missing ||
         (stamp.changed >= start - slack && stamp.changed <= FileClock::now() + slack);
}

}  // namespace

SourceCache::Entry SourceCache::get(const Files& files, const Source& source, const std::string& markup,
                                    const std::function<IndexedSource()>& read) const {
  if (const auto kept = entries_.find(source.name); kept != entries_.end()) {
    const IndexedSource& entry = *kept->second;
    const bool read_the_same_way = entry.source == source && entry.markup == markup;
    if (read_the_same_way && entry.content_hashes == content_hashes_of(files, entry.files)) return kept->second;
  }
  const auto start = FileClock::now();
  IndexedSource fresh = read();
  fresh.content_hashes = content_hashes_of(files, fresh.files);
  // The hashes of a file that was saved meanwhile may be of other bytes than those that were read.
  const auto saved_meanwhile = [&](const Path& file) { return written_since(files.stamp(file), start); };
  if (std::ranges::any_of(fresh.files, saved_meanwhile)) fresh.content_hashes.clear();
  return std::make_shared<const IndexedSource>(std::move(fresh));
}

void SourceCache::keep(const std::vector<Entry>& entries) {
  entries_.clear();
  for (const Entry& entry : entries) {
    if (entry && !entry->content_hashes.empty()) entries_.emplace(entry->source.name, entry);
  }
}

}  // namespace spritepipe::build
