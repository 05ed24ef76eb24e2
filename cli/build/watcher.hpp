#pragma once

#include <chrono>
#include <map>
#include <vector>

#include "base/files.hpp"

namespace spritepipe::build {

/// Notices when files are changed, replaced, made or removed, and when a folder gains or loses an entry. It compares
/// stamps, so it works the same on every system and on network shares, which send no events.
class Watcher {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Watcher(const Files& files) : files_(files) {}

  /// Watches these from now on; they need not exist. Call it after reading them: a change made at any time since the
  /// last `poll` that returned true, or else since this was constructed, is not missed.
  void watch(const std::vector<Path>& paths);

  /// True once for each burst of changes, when it has come to rest. Call it as often as you like: it never waits, and
  /// looks at the disk only when `next_look` has come.
  [[nodiscard]] bool poll(Clock::time_point now = Clock::now());

  [[nodiscard]] Clock::time_point next_look() const { return next_look_; }

 private:
  struct Seen {
    Stamp stamp;
    std::vector<FolderEntry> entries;  // Of a folder.
  };

  bool look_again(const Path& path, Seen& seen) const;

  const Files& files_;

  std::map<Path, Seen> seen_;
  std::chrono::system_clock::time_point reading_began_ = std::chrono::system_clock::now();
  Clock::time_point next_look_;
  int restless_looks_ = 0;  // In a row, since the last report.
};

}  // namespace spritepipe::build
