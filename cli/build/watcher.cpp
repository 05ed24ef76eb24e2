#include "build/watcher.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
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

bool Watcher::look_for_change(Watched::value_type& watched) {
  if (!look_again(watched.first, watched.second)) return false;
  changed_.insert(watched.first);
  return true;
}

void Watcher::watch(std::vector<Path> paths) {
  // File systems take their times from a clock that ticks only now and then.
  constexpr std::chrono::milliseconds clock_tick{20};
  Watched known = std::exchange(seen_, {});
  for (Path& path : paths) {
    seen_.insert(known.extract(path));  // A path that was watched before keeps what was seen of it.
    const auto [watched, is_new] = seen_.try_emplace(std::move(path));
    if (!is_new) continue;
    look_again(watched->first, watched->second);
    // It may have been saved after the build read it, so it counts as a change.
    // A folder is asked again, since it may have gained an entry between its stamp and its listing.
    const Stamp& first = watched->second.stamp;
    const Stamp latest = first.type == FileType::folder ? files_.stamp(watched->first) : first;
    if (latest.changed < reading_began_ - clock_tick) continue;
    restless_looks_ = std::max(restless_looks_, 1);
    changed_.insert(watched->first);
  }
  listen();
}

// News of a file comes from the folder that holds it, and news of a folder from itself too.
void Watcher::listen() {
  by_folder_.clear();
  hears_of_all_ = feed_ != nullptr;
  next_full_look_ = {};  // For what happened before the listening began.
  std::unordered_map<std::string, std::optional<int>> numbers;
  const auto listen_in = [&](const std::string& folder, Watched::value_type& watched) {
    const auto [number, is_new] = numbers.try_emplace(folder);
    if (is_new) number->second = feed_->listen_to(path_of(folder));
    if (const std::optional<int> heard = number->second) by_folder_[*heard].push_back(&watched);
    hears_of_all_ = hears_of_all_ && number->second;
  };
  for (auto watched = seen_.begin(); feed_ && watched != seen_.end(); ++watched) {
    const std::string path = text_of(watched->first);
    const std::string above = path.substr(0, path.rfind('/') + 1);
    listen_in(above.empty() ? "." : above, *watched);
    if (watched->second.stamp.type == FileType::folder) listen_in(path + "/", *watched);
  }
}

bool Watcher::look_where_there_is_news() {
  const std::vector<int> news = feed_ ? feed_->take_news() : std::vector<int>{};
  bool changed = false;
  for (const int number : std::set(news.begin(), news.end())) {
    const auto folder = by_folder_.find(number);
    if (number < 0) next_full_look_ = {};
    if (folder == by_folder_.end()) continue;
    for (Watched::value_type* watched : folder->second) changed |= look_for_change(*watched);
  }
  return changed;
}

std::vector<Path> Watcher::take_changed() {
  const std::set<Path, PathOrder> changed = std::exchange(changed_, {});
  return {changed.begin(), changed.end()};
}

// Editors save in several steps, so a change is reported only by the first look after it that finds nothing new.
bool Watcher::poll(Clock::time_point now) {
  constexpr std::chrono::milliseconds pause{25};
  constexpr int most_restless_looks = 40;  // A file that never rests must not hold back the others.
  // While nothing changes, looking at everything takes at most this share of the time: a tenth, or with news a 200th.
  const int pause_per_work = hears_of_all_ ? 200 : 10;
  if (now < next_look_) return false;

  const auto looked_at = std::chrono::system_clock::now();
  const Clock::time_point start = Clock::now();
  bool changed = look_where_there_is_news();
  if (now >= next_full_look_) {
    bool unheard_of = false;
    for (Watched::value_type& watched : seen_) unheard_of |= look_for_change(watched);
    next_full_look_ = unheard_of ? now : now + (Clock::now() - start) * pause_per_work;
    changed |= unheard_of;
  }
  next_look_ = now + (Clock::now() - start) + pause;

  if (changed) ++restless_looks_;
  const bool came_to_rest = !changed && restless_looks_ > 0;
  const bool waited_too_long = restless_looks_ >= most_restless_looks;
  if (!came_to_rest && !waited_too_long) return false;
  restless_looks_ = 0;
  reading_began_ = looked_at;
  return true;
}

}  // namespace spritepipe::build
