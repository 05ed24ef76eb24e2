#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "base/files.hpp"

namespace spritepipe::build {

/// Notices when files are changed, replaced, made or removed, and when a folder gains or loses an entry. It compares
/// stamps, so it works the same on every system and on network shares, which send no events. Where the system does
/// send them, they say where to look, and a look at everything is rare.
class Watcher {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Watcher(const Files& files) : files_(files), feed_(files.change_feed()) {}

  /// Watches these from now on; they need not exist. Call it after reading them: a change made at any time since the
  /// last `poll` that returned true, or else since this was constructed, is not missed.
  void watch(std::vector<Path> paths);

  /// True once for each burst of changes, when it has come to rest. Call it as often as you like: it never waits, and
  /// looks at the disk only when `next_look` has come.
  [[nodiscard]] bool poll(Clock::time_point now = Clock::now());

  /// The paths that have changed since this was last called.
  [[nodiscard]] std::vector<Path> take_changed();

  [[nodiscard]] Clock::time_point next_look() const { return next_look_; }

 private:
  struct Seen {
    Stamp stamp;
    std::vector<FolderEntry> entries;  // Of a folder.
  };
  using Watched = std::map<Path, Seen, PathOrder>;

  bool look_again(const Path& path, Seen& seen) const;
  bool look_for_change(Watched::value_type& watched);
  void listen();
  bool look_where_there_is_news();

  const Files& files_;
  std::unique_ptr<ChangeFeed> feed_;
  std::map<int, std::vector<Watched::value_type*>> by_folder_;  // By the feed's numbers.
  bool hears_of_all_ = false;

  Watched seen_;
  std::set<Path, PathOrder> changed_;
  std::chrono::system_clock::time_point reading_began_ = std::chrono::system_clock::now();
  Clock::time_point next_look_;
  Clock::time_point next_full_look_;
  int restless_looks_ = 0;  // In a row, since the last report.
};

}  // namespace spritepipe::build
