#include <algorithm>
#include <string_view>

#include "bench/battle.hpp"
#include "bench/harness.hpp"
#include "spritepipe/history.hpp"

namespace spritepipe::bench::rewind {
namespace {

constexpr std::uint32_t fighter_count = 1000;
constexpr std::uint64_t minute = 60 * 50;
constexpr int far_seeks = 100;

// A minute of raw snapshots would take gigabytes, so each tick is checked by the hash of all its bytes.
std::size_t hash_of(const Battle& battle) {
  const auto bytes = std::as_bytes(std::span(battle.fighters));
  return std::hash<std::string_view>{}({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

double seconds_of(const std::function<void()>& work) { return race(1, {work})[0]; }

void run(const Options&, Figures& figures) {
  Battle battle(sample_templates(), fighter_count);
  const Track tracks[] = {track(std::span(battle.fighters))};
  Result<History> history = History::create(tracks, {.seconds = 60});
  require(static_cast<bool>(history), "the history is made");

  // The first minute fills the history, and the second is measured.
  std::vector<std::size_t> hashes{hash_of(battle)};
  std::vector<std::vector<action::Fighter>> snapshots(50, battle.fighters);
  double recording = 0;
  double copying = 0;
  std::uint64_t allocations = 0;
  const std::function<void()> record = [&] { history->record(); };
  for (std::uint64_t tick = 1; tick <= 2 * minute; ++tick) {
    battle.tick();
    if (tick <= minute) {
      record();
    } else {
      recording += seconds_of([&] { allocations += allocations_during(record); });
      copying += seconds_of([&] { snapshots[tick % snapshots.size()] = battle.fighters; });
    }
    hashes.push_back(hash_of(battle));
  }
  require(history->newest() - history->oldest() == minute, "the history holds a minute");
  require(battle.hits > 10 * fighter_count, "the fighters hit each other");

  std::uint64_t mismatches = 0;
  const auto seek = [&](std::uint64_t tick) {
    const std::function<void()> work = [&] { history->seek(tick); };
    const double seconds = seconds_of([&] { allocations += allocations_during(work); });
    mismatches += hash_of(battle) == hashes[tick] ? 0 : 1;
    return seconds;
  };
  double stepping = 0;
  for (std::uint64_t back = 1; back <= minute; ++back) stepping += seek(history->newest() - back);
  double jumping = 0;
  std::minstd_rand random(1);
  for (int count = 0; count < far_seeks; ++count) jumping += seek(history->oldest() + random() % (minute + 1));

  const auto raw = static_cast<double>((minute + 1) * tracks[0].bytes.size());
  figures.add("fighters", fighter_count);
  figures.add("fighter_bytes", sizeof(action::Fighter));
  figures.add("raw_mib", raw / (1 << 20));
  figures.add("history_mib", static_cast<double>(history->bytes()) / (1 << 20));
  figures.add("compression", raw / static_cast<double>(history->bytes()));
  figures.add("mismatched_ticks", static_cast<double>(mismatches));
  figures.add("allocations", static_cast<double>(allocations));
  figures.add("record_ms", recording / minute * 1e3);
  figures.add("raw_copy_ms", copying / minute * 1e3);
  figures.add("step_back_ms", stepping / minute * 1e3);
  figures.add("random_seek_ms", jumping / far_seeks * 1e3);
}

const Benchmark registered("rewind", run);

}  // namespace
}  // namespace spritepipe::bench::rewind
