#pragma once

#include <cstdint>

#include "core/tables.hpp"
#include "spritepipe/playhead.hpp"

namespace spritepipe::detail {

constexpr std::uint32_t frame_count(const record::Timing& timing) { return timing.to - timing.from + 1U; }

constexpr bool is_ping_pong(const record::Timing& timing) {
  return timing.direction >= static_cast<std::uint16_t>(Direction::pingpong) && frame_count(timing) > 1;
}

// The steps from one end of the clip to the other: one for each frame, or more where an inner tag repeats. A
// ping-pong's cycle shows each turning frame once.
constexpr std::uint32_t pass_steps(const record::Timing& timing) {
  return is_ping_pong(timing) ? timing.steps.count / 2 + 1 : timing.steps.count;
}

constexpr bool has_whole_passes(const record::Timing& timing) {
  if (is_ping_pong(timing) && timing.steps.count % 2 != 0) return false;
  return pass_steps(timing) >= frame_count(timing) && pass_steps(timing) <= record::max_frames;
}

// The steps of a clip that does not loop. In a ping-pong each sweep is a pass.
constexpr std::uint32_t finite_steps(const record::Timing& timing) {
  const std::uint32_t passes_of_one_cycle = is_ping_pong(timing) ? 2 : 1;
  const std::uint32_t passes = timing.repeat != 0 ? timing.repeat : passes_of_one_cycle;
  return is_ping_pong(timing) ? 1 + passes * (pass_steps(timing) - 1) : passes * pass_steps(timing);
}

// A clip's cycle, repeated without end in both directions. Step 0 starts at time 0.
class Cycle {
 public:
  // A step, and the repetition of the cycle in which it lies.
  struct LapStep {
    std::int64_t lap = 0;
    std::uint32_t step = 0;  // Within the lap.
  };

  Cycle(const Pack& pack, const record::Clip& clip)
      : timing_(at<record::Timing>(pack, clip.timing)), steps_(table<record::Step>(pack)) {}

  [[nodiscard]] const record::Timing& timing() const { return timing_; }
  [[nodiscard]] std::uint32_t size() const { return timing_.steps.count; }
  [[nodiscard]] const record::Step& step(std::uint32_t index) const { return steps_[timing_.steps.first + index]; }
  [[nodiscard]] std::int64_t duration() const { return step(size() - 1).end; }

  [[nodiscard]] LapStep nth_step(std::uint32_t number) const {
    return number < size() ? LapStep{0, number} : LapStep{number / size(), number % size()};
  }
  [[nodiscard]] std::int64_t end_of(LapStep which) const { return which.lap * duration() + step(which.step).end; }

  [[nodiscard]] LapStep step_at(std::int64_t time) const {
    std::int64_t lap = 0;
    if (time < 0) {
      lap = (time - duration() + 1) / duration();  // Rounds down, and not towards zero.
    } else if (time >= duration()) {
      lap = time / duration();
    }
    const std::int64_t within = time - lap * duration();
    const auto over = [within](const record::Step& candidate) { return candidate.end <= within; };
    return {lap, steps_.partition_point(timing_.steps, over) - timing_.steps.first};
  }

  [[nodiscard]] std::uint32_t step_count(bool looping) const { return looping ? size() : finite_steps(timing_); }
  [[nodiscard]] std::int64_t length(bool looping) const { return end_of(nth_step(step_count(looping) - 1)); }

 private:
  const record::Timing& timing_;
  Table<record::Step> steps_;
};

// From 0 to 2^31 microseconds (35 minutes), so that its product with any speed fits 64 bits.
constexpr bool is_ordinary(Microseconds delta) { return static_cast<std::uint64_t>(delta.count()) >> 31 == 0; }

// A hash of the names of a clip and its sprite, and never 0. It is not one of the pack, because a playhead must outlive
// a rebuild or an add-on that leaves its clip in place.
std::uint16_t tag_of_clip(const Pack& pack, const record::Clip& clip);

// `play` for a character's channel. The clip must be one of the pack's.
void play_untagged(const Pack& pack, Playhead& playhead, ClipId clip, PlayOptions options);

// The common case of `advance`: the playhead stays on its step. Returns false, having changed nothing, otherwise.
inline bool advance_within_step(Playhead& playhead, Microseconds delta) {
  if (playhead.paused) return true;
  if (playhead.fresh || playhead.ended || !is_ordinary(delta)) return false;
  // A speed is 16.16 fixed point, so the low 16 bits are a fraction of a microsecond.
  const std::int64_t scaled = delta.count() * playhead.speed + playhead.remainder;
  const Microseconds time = playhead.time + Microseconds{scaled >> 16};
  if (scaled < 0 || time >= playhead.step_end) return false;
  playhead.time = time;
  playhead.remainder = static_cast<std::uint16_t>(scaled & 0xFFFF);
  return true;
}

}  // namespace spritepipe::detail
