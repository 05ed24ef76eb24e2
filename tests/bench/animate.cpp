#include "bench/extras.hpp"
#include "bench/wardrobe.hpp"

namespace spritepipe::bench::animate {
namespace {

constexpr std::size_t character_count = 10'000;
constexpr int ticks = 60;

// The usual animator: each part has a timer in seconds, and scans its clip's durations for the frame.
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

// As an engine would hold them: what a tick touches of each then lies in one cache line.
struct alignas(64) AlignedCrowd {
  std::array<Character, character_count> characters;
};

void run(const Options&, Figures& figures) {
  const Pack pack = six_part_cast();
  std::vector<Character> characters = random_extras(pack, character_count);

  const auto seconds_of = [](Microseconds time) { return std::chrono::duration<float>(time).count(); };
  std::vector<std::vector<float>> durations(pack.count(Kind::clip));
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

  std::vector<Event> events(character_count);
  std::vector<std::uint32_t> owners(character_count);
  const auto aligned = std::make_unique<AlignedCrowd>();
  std::copy(characters.begin(), characters.end(), aligned->characters.begin());
  const auto ticking = [&](std::span<Character> crowd) {
    return [&, crowd] {
      for (int tick = 0; tick < ticks; ++tick) advance(pack, crowd, tick_delta(tick, 60), events, owners);
    };
  };
  const auto ours = ticking(aligned->characters);
  const auto theirs = [&] {
    for (int tick = 0; tick < ticks; ++tick) {
      for (FloatTimer& timer : timers) timer.advance(1.0F / 60);
    }
  };
  const std::vector<double> seconds = race(200, {ours, theirs, ticking(characters)});
  figures.add("characters", character_count);
  figures.add("tick_ms", seconds[0] / ticks * 1e3);
  figures.add("float_scan_ms", seconds[1] / ticks * 1e3);
  figures.add("speedup_over_float_scan", seconds[1] / seconds[0]);
  figures.add("speedup_in_plain_vector", seconds[1] / seconds[2]);
  figures.add("allocations", static_cast<double>(allocations_during(ours)));
}

const Benchmark registered("animate", run);

}  // namespace
}  // namespace spritepipe::bench::animate
