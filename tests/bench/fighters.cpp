#include "bench/battle.hpp"
#include "bench/harness.hpp"

namespace spritepipe::bench::fighters {
namespace {

constexpr std::uint32_t fighter_count = 1000;
constexpr int growth = 10;
constexpr int ticks = 50;
constexpr int rounds = 40;

std::function<void()> playing(Battle& battle, int tick_count) {
  return [&battle, tick_count] {
    for (int tick = 0; tick < tick_count; ++tick) battle.tick();
  };
}

void run(const Options&, Figures& figures) {
  const action::Templates templates = sample_templates();
  Battle small(templates, fighter_count);
  Battle large(templates, growth * fighter_count);
  // Until the fighting is under way, and no longer in step.
  playing(small, 6 * ticks)();
  playing(large, 6 * ticks)();
  small.hits = 0;
  // Rounds of equal length, so that neither has the better chance of a quiet moment on the machine.
  const std::vector<double> seconds = race(rounds, {playing(small, ticks), playing(large, ticks / growth)});
  require(small.hits > fighter_count, "the fighters hit each other");
  figures.add("fighters", fighter_count);
  figures.add("fighter_hits_per_second", static_cast<double>(small.hits) / rounds);
  figures.add("fighter_tick_ms", seconds[0] / ticks * 1e3);
  figures.add("tenfold_fighter_tick_ms", growth * seconds[1] / ticks * 1e3);
  figures.add("fighter_growth", growth * seconds[1] / seconds[0]);
  figures.add("fighter_allocations", static_cast<double>(allocations_during(playing(small, ticks))));
}

const Benchmark registered("animate", run);

}  // namespace
}  // namespace spritepipe::bench::fighters
