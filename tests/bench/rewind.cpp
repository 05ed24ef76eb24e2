#include <algorithm>
#include <string_view>

#include "bench/battle.hpp"
#include "bench/harness.hpp"
#include "bench/xor_deflate.hpp"
#include "spritepipe/history.hpp"

namespace spritepipe::bench::rewind {
namespace {

constexpr std::uint32_t fighter_count = 1000;
constexpr std::uint64_t minute = 60 * 50;
constexpr int far_seeks = 100;

// A minute of raw snapshots would take gigabytes, so each tick is checked by the hash of all its bytes.
std::size_t hash_of(std::span<const std::byte> bytes) {
  return std::hash<std::string_view>{}({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

// What was measured of the runtime's history, or of the baseline. Times are sums over a minute.
struct Totals {
  double recording = 0;
  double stepping = 0;
  std::uint64_t allocations = 0;
  std::uint64_t mismatches = 0;
};

double timed(const std::function<void()>& work, Totals& totals) {
  return cpu_seconds_of([&] { totals.allocations += allocations_during(work); });
}

// A tick cannot be recorded twice, so both sides are timed by their mean over the same ticks and not by a best round.
void run(const Options&, Figures& figures) {
  Battle battle(sample_templates(), fighter_count);
  const Track tracks[] = {track(std::span(battle.fighters))};
  Result<History> history = History::create(tracks, {.seconds = 60});
  require(static_cast<bool>(history), "the history is made");

  // The first minute fills the history, and the second is measured.
  std::vector<std::size_t> hashes{hash_of(tracks[0].bytes)};
  const auto play_tick = [&] {
    battle.tick();
    hashes.push_back(hash_of(tracks[0].bytes));
  };
  for (std::uint64_t tick = 0; tick < minute; ++tick) {
    play_tick();
    history->record();
  }

  XorDeflateHistory baseline(tracks[0].bytes);
  std::vector<std::vector<action::Fighter>> snapshots(50, battle.fighters);
  Totals ours;
  Totals theirs;
  double copying = 0;
  for (std::uint64_t tick = 0; tick < minute; ++tick) {
    play_tick();
    ours.recording += timed([&] { history->record(); }, ours);
    theirs.recording += timed([&] { baseline.record(tracks[0].bytes); }, theirs);
    copying += cpu_seconds_of([&] { snapshots[tick % snapshots.size()] = battle.fighters; });
  }
  require(history->newest() - history->oldest() == minute, "the history holds a minute");
  require(battle.hits > 10 * fighter_count, "the fighters hit each other");
  const auto our_bytes = static_cast<double>(history->bytes());
  const auto their_bytes = static_cast<double>(baseline.bytes());

  const auto seek = [&](std::uint64_t tick) {
    const double seconds = timed([&] { history->seek(tick); }, ours);
    if (hash_of(tracks[0].bytes) != hashes[tick]) ++ours.mismatches;
    return seconds;
  };
  for (std::uint64_t back = 1; back <= minute; ++back) {
    const std::uint64_t tick = history->newest() - back;
    ours.stepping += seek(tick);
    theirs.stepping += timed([&] { baseline.step_back(); }, theirs);
    if (hash_of(baseline.state()) != hashes[tick]) ++theirs.mismatches;
  }
  double jumping = 0;
  std::minstd_rand random(1);
  for (int count = 0; count < far_seeks; ++count) jumping += seek(history->oldest() + random() % (minute + 1));

  const auto raw = static_cast<double>((minute + 1) * tracks[0].bytes.size());
  constexpr double mib = 1 << 20;
  figures.add("fighters", fighter_count);
  figures.add("fighter_bytes", sizeof(action::Fighter));
  figures.add("raw_mib", raw / mib);
  figures.add("history_mib", our_bytes / mib);
  figures.add("xor_deflate_mib", their_bytes / mib);
  figures.add("compression", raw / our_bytes);
  figures.add("compression_over_xor_deflate", their_bytes / our_bytes);
  figures.add("mismatched_ticks", static_cast<double>(ours.mismatches));
  figures.add("allocations", static_cast<double>(ours.allocations));
  figures.add("record_ms", ours.recording / minute * 1e3);
  figures.add("xor_deflate_record_ms", theirs.recording / minute * 1e3);
  figures.add("raw_copy_ms", copying / minute * 1e3);
  figures.add("step_back_ms", ours.stepping / minute * 1e3);
  figures.add("xor_deflate_step_back_ms", theirs.stepping / minute * 1e3);
  figures.add("random_seek_ms", jumping / far_seeks * 1e3);
  require(ours.mismatches == 0, "the history gave back a wrong tick");
  require(theirs.mismatches == 0, "the baseline gave back a wrong tick");
}

const Benchmark registered("rewind", run);

}  // namespace
}  // namespace spritepipe::bench::rewind
