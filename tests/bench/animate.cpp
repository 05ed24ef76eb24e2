#include <algorithm>
#include <memory>

#include "bench/countdown.hpp"
#include "bench/extras.hpp"
#include "bench/wardrobe.hpp"

namespace spritepipe::bench::animate {
namespace {

constexpr std::size_t character_count = 10'000;
constexpr int ticks = 60;

// A common animator, and a slow one: each part has a timer in seconds, and scans its clip's durations for the frame.
struct FloatTimer {
  const std::vector<float>* durations = nullptr;
  float length = 0;
  float time = 0;
  std::size_t frame = 0;

  void advance(float delta) {
    time += delta;
    if (time >= length) time -= length;
    float end = 0;
    for (frame = 0; frame + 1 < durations->size(); ++frame) {
      end += (*durations)[frame];
      if (time < end) break;
    }
  }
};

// A timer for each part of each character. They point into `durations`, which has a place for every clip.
std::vector<FloatTimer> float_timers(const Pack& pack, std::span<const Character> characters,
                                     std::vector<std::vector<float>>& durations) {
  const auto seconds_of = [](Microseconds time) { return std::chrono::duration<float>(time).count(); };
  std::vector<FloatTimer> timers;
  for (const Character& character : characters) {
    const Playhead& playhead = character.channels[0].playhead;
    const ClipInfo clip = pack.clip(playhead.clip);
    std::vector<float>& of_clip = durations[playhead.clip.index];
    for (std::size_t frame = clip.from + of_clip.size(); frame <= clip.to; ++frame)
      of_clip.push_back(seconds_of(pack.duration(clip.sprite, static_cast<std::uint32_t>(frame))));
    timers.insert(timers.end(), pack.body(character.body).slot_count,
                  {&of_clip, seconds_of(clip.length), seconds_of(playhead.time)});
  }
  return timers;
}

// As an engine would hold them: what a tick touches of each then lies in one cache line.
struct alignas(64) AlignedCrowd {
  std::array<Character, character_count> characters;
};

using Tick = std::function<void(Microseconds)>;

// One second of ticks.
std::function<void()> playing(const Tick& tick) {
  return [tick] {
    for (int number = 0; number < ticks; ++number) tick(tick_delta(number, ticks));
  };
}

void run(const Options&, Figures& figures) {
  const Pack pack = six_part_cast();
  std::vector<Character> in_vector = random_extras(pack, character_count);
  std::vector<Character> singles = in_vector;
  const auto aligned = std::make_unique<AlignedCrowd>();
  std::ranges::copy(in_vector, aligned->characters.begin());
  Countdowns countdowns(pack, in_vector);
  std::vector<std::vector<float>> durations(pack.count(Kind::clip));
  std::vector<FloatTimer> timers = float_timers(pack, in_vector, durations);

  std::vector<Event> events(character_count);
  std::vector<std::uint32_t> owners(character_count);
  const Tick ours = [&](Microseconds delta) { advance(pack, aligned->characters, delta, events, owners); };
  const Tick countdown = [&](Microseconds delta) { countdowns.advance(delta); };
  const Tick unaligned = [&](Microseconds delta) { advance(pack, in_vector, delta, events, owners); };
  const Tick one_by_one = [&](Microseconds delta) {
    for (Character& character : singles) advance(pack, character, delta, events);
  };
  const Tick float_scan = [&](Microseconds) {
    for (FloatTimer& timer : timers) timer.advance(1.0F / ticks);
  };
  const std::vector<double> warm =
      race(100, {playing(ours), playing(countdown), playing(unaligned), playing(one_by_one), playing(float_scan)});

  // In a game the rest of the frame pushes the crowd out of the cache between two ticks.
  const Microseconds delta = tick_delta(0, ticks);
  const std::vector<double> cold = race(100, {[&] { ours(delta); }, [&] { countdown(delta); }}, sweep_cache);
  require(countdowns.show_the_frames_of(aligned->characters), "the countdowns and the runtime show different frames");

  figures.add("characters", character_count);
  figures.add("tick_ms", warm[0] / ticks * 1e3);
  figures.add("countdown_ms", warm[1] / ticks * 1e3);
  figures.add("speedup_over_countdown", warm[1] / warm[0]);
  figures.add("cold_tick_ms", cold[0] * 1e3);
  figures.add("cold_countdown_ms", cold[1] * 1e3);
  figures.add("plain_vector_tick_ms", warm[2] / ticks * 1e3);
  figures.add("one_by_one_tick_ms", warm[3] / ticks * 1e3);
  figures.add("float_scan_ms", warm[4] / ticks * 1e3);
  figures.add("speedup_over_float_scan", warm[4] / warm[0]);
  figures.add("allocations", static_cast<double>(allocations_during(playing(ours))));
}

const Benchmark registered("animate", run);

}  // namespace
}  // namespace spritepipe::bench::animate
