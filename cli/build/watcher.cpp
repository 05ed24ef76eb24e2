#include "build/watcher.hpp"

#include <algorithm>
#include <utility>

namespace spritepipe::build {

// A folder's stamp also changes for a hidden temporary file, so its entries decide.
bool Watcher::look_again(const Path& path, Seen& seen) const {
  Seen now{files_.stamp(path)};
  if (now.stamp == seen.stamp) return false;
  const bool is_folder = now.stamp.type == FileType::folder;
  if (is_folder) now.entries = files_.list(path).entries;
  const bool same_folder = is_folder && seen.stamp.type == FileType::folder && now.entries == seen.entries;
  seen = std::move(now);
  return !same_folder;
}

void Watcher::watch(const std::vector<Path>& paths) {
  // File systems take their times from a clock that ticks only now and then.
  constexpr std::chrono::milliseconds clock_tick{20};
  std::map<Path, Seen> known = std::exchange(seen_, {});
  for (const Path& path : paths) {
    seen_.insert(known.extract(path));  // A path that was watched before keeps what was seen of it.
    if (seen_.contains(path)) continue;
    Seen& seen = seen_[path];
    look_again(path, seen);
    // It may have been saved after the build read it, so it counts as a change.
    if (seen.stamp.changed >= reading_began_ - clock_tick) restless_looks_ = std::max(restless_looks_, 1);
  }
}

// Editors save in several steps, so a change is reported only by the first look after it that finds nothing new.
bool Watcher::poll(Clock::time_point now) {
  constexpr std::chrono::milliseconds pause{25};
  constexpr int pause_per_work = 10;       // While nothing changes, looking takes less than a tenth of the time.
  constexpr int most_restless_looks = 40;  // A file that never rests must not hold back the others.
  if (now < next_look_) return false;

  const auto looked_at = std::chrono::system_clock::now();
  const Clock::time_point start = Clock::now();
  bool changed = false;
  for (auto& [path, seen] : seen_) changed |= look_again(path, seen);
  const Clock::duration work = Clock::now() - start;
  next_look_ = now + work + (changed ? pause : std::max<Clock::duration>(pause, work * pause_per_work));

  if (changed) ++restless_looks_;
  const bool came_to_rest = !changed && restless_looks_ > 0;
  const bool waited_too_long = restless_looks_ >= most_restless_looks;
  if (!came_to_rest && !waited_too_long) return false;
  restless_looks_ = 0;
  reading_began_ = looked_at;
  return true;
}

}  // namespace spritepipe::build
