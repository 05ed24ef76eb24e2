#include "formats/watcher.hpp"

#include <algorithm>
#include <utility>

namespace spritepipe::formats {
namespace {

// Dotfiles are never art, and are what editors and our own writes use for temporary files.
std::vector<std::string> visible_entries(const Path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
    std::string name = text_of(item->path().filename());
    if (!name.starts_with('.')) names.push_back(std::move(name));
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace

bool Watcher::look_again(const Path& path, Seen& seen) {
  const system::Stamp before = std::exchange(seen.stamp, system::stamp_of(path));
  if (seen.stamp == before) return false;
  std::vector<std::string> entries = seen.stamp.folder ? visible_entries(path) : std::vector<std::string>{};
  const bool same_entries = std::exchange(seen.entries, entries) == entries;
  return !(before.folder && seen.stamp.folder && same_entries);
}

void Watcher::watch(const std::vector<Path>& paths) {
  // File systems take their times from a clock that ticks only now and then.
  constexpr std::chrono::milliseconds clock_tick{20};
  std::map<Path, Seen> known = std::exchange(seen_, {});
  for (const Path& path : paths) {
    if (seen_.insert(known.extract(path)).inserted || seen_.contains(path)) continue;
    Seen& seen = seen_[path];
    look_again(path, seen);
    if (seen.stamp.changed >= reading_began_ - clock_tick) restless_looks_ = std::max(restless_looks_, 1);
  }
}

bool Watcher::poll(Clock::time_point now) {
  constexpr std::chrono::milliseconds pause{25};
  constexpr int pause_per_work = 10;
  constexpr int most_restless_looks = 40;  // A file that never rests must not hold back the others.
  if (now < next_look_) return false;

  const auto looked_at = std::chrono::system_clock::now();
  const Clock::time_point start = Clock::now();
  bool changed = false;
  for (auto& [path, seen] : seen_) changed |= look_again(path, seen);
  const Clock::duration work = Clock::now() - start;
  next_look_ = now + work + (changed ? pause : std::max<Clock::duration>(pause, work * pause_per_work));

  if (changed ? ++restless_looks_ < most_restless_looks : restless_looks_ == 0) return false;
  restless_looks_ = 0;
  reading_began_ = looked_at;
  return true;
}

}  // namespace spritepipe::formats
