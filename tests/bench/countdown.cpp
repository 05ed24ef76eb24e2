#include "bench/countdown.hpp"

#include <algorithm>
#include <array>

namespace spritepipe::bench {

Countdowns::Countdowns(const Pack& pack, std::span<const Character> characters) {
  std::vector<std::uint32_t> first_step_of_clip;
  for (ClipId id{0}; id.index < pack.count(Kind::clip); ++id.index) {
    const ClipInfo clip = pack.clip(id);
    const auto first = static_cast<std::uint32_t>(steps_.size());
    first_step_of_clip.push_back(first);
    for (std::uint32_t frame = clip.from; frame <= clip.to; ++frame) {
      const std::uint32_t next = frame == clip.to ? first : static_cast<std::uint32_t>(steps_.size()) + 1;
      steps_.push_back({static_cast<std::int32_t>(pack.duration(clip.sprite, frame).count()), next, frame});
    }
  }
  for (const Character& character : characters) {
    const Playhead& playhead = character.channels[0].playhead;
    microseconds_left_.push_back(static_cast<std::int32_t>((playhead.step_end - playhead.time).count()));
    showing_.push_back(first_step_of_clip[playhead.clip.index] + playhead.step);
  }
}

// Which timers run out on a tick is as good as random, so a test of each would often be mispredicted. The first pass
// lists them with no branch, a batch at a time, and the second moves only those on.
void Countdowns::advance(Microseconds delta) {
  constexpr std::size_t batch = 1024;
  const auto elapsed = static_cast<std::int32_t>(delta.count());
  std::array<std::uint32_t, batch> expired{};
  for (std::size_t first = 0; first < showing_.size(); first += batch) {
    const std::size_t end = std::min(first + batch, showing_.size());
    std::size_t expired_count = 0;
    for (std::size_t index = first; index < end; ++index) {
      const std::int32_t left = microseconds_left_[index] - elapsed;
      microseconds_left_[index] = left;
      expired[expired_count] = static_cast<std::uint32_t>(index);
      expired_count += left <= 0 ? 1 : 0;
    }
    for (const std::uint32_t index : std::span(expired).first(expired_count)) {
      while (microseconds_left_[index] <= 0) {
        showing_[index] = steps_[showing_[index]].next;
        microseconds_left_[index] += steps_[showing_[index]].microseconds;
      }
    }
  }
}

bool Countdowns::show_the_frames_of(std::span<const Character> characters) const {
  return std::ranges::equal(showing_, characters, [this](std::uint32_t step, const Character& character) {
    return steps_[step].frame == character.channels[0].playhead.frame;
  });
}

}  // namespace spritepipe::bench
