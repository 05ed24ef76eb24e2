#include "commands/source_cache.hpp"

#include <algorithm>
#include <chrono>

#include "bake/content_hash.hpp"

namespace spritepipe::commands {
namespace {

using FileClock = std::filesystem::file_time_type::clock;

// Empty when a file cannot be read.
std::vector<std::uint64_t> content_hashes_of(const std::vector<formats::Path>& files) {
  std::vector<std::uint64_t> hashes;
  try {
    for (const formats::Path& file : files) {
      const formats::Bytes content = formats::read_file(file);
      hashes.push_back(bake::hash_of(std::span(content), 0));
    }
  } catch (const model::Failure&) {
    hashes.clear();
  }
  return hashes;
}

bool written_since(const formats::Path& file, std::filesystem::file_time_type start) {
  // File times come from a coarser clock than ours.
  constexpr std::chrono::milliseconds slack{20};
  std::error_code error;
  const auto written = std::filesystem::last_write_time(file, error);
  return error || (written >= start - slack && written <= FileClock::now() + slack);
}

}  // namespace

SourceCache::Entry SourceCache::get(const formats::Source& source, const std::string& markup,
                                    const std::function<IndexedSource()>& read) const {
  if (const auto kept = entries_.find(source.name); kept != entries_.end()) {
    const IndexedSource& entry = *kept->second;
    if (entry.source == source && entry.markup == markup && entry.content_hashes == content_hashes_of(entry.files))
      return kept->second;
  }
  const auto start = FileClock::now();
  IndexedSource fresh = read();
  fresh.content_hashes = content_hashes_of(fresh.files);
  // The hashes of a file that was saved meanwhile may be of other bytes than those that were read.
  if (std::any_of(fresh.files.begin(), fresh.files.end(), [&](const auto& file) { return written_since(file, start); }))
    fresh.content_hashes.clear();
  return std::make_shared<const IndexedSource>(std::move(fresh));
}

void SourceCache::keep(const std::vector<Entry>& entries) {
  entries_.clear();
  for (const Entry& entry : entries) {
    if (entry && !entry->content_hashes.empty()) entries_.emplace(entry->source.name, entry);
  }
}

}  // namespace spritepipe::commands
