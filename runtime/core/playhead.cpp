// Plays one clip. The baker has unrolled each clip's cycle into steps, each with its end time and a running count of
// events. So the step at any time is a division and a binary search away, the number of events between two steps is a
// subtraction, and a delta of an hour costs no more than one of a tick.

#include "spritepipe/playhead.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/timing.hpp"

namespace spritepipe {
namespace {

using detail::Cycle;

// Carries the remainder, so that many small steps travel exactly as far as one large one.
// The delta is multiplied in two parts, above and below bit 16, so that neither product overflows.
std::int64_t scale_delta(Playhead& playhead, Microseconds delta) {
  std::int64_t high = delta.count() >> 16;
  // Up to this, the product with any 32-bit speed stays within 2^61, which leaves room to add a clip's time.
  constexpr std::int64_t always_safe = (1 << 30) - 1;
  if (high > always_safe || high < -always_safe) {
    const std::int64_t limit =
        (std::int64_t{1} << 61) / std::max<std::int64_t>({playhead.speed, -std::int64_t{playhead.speed}, 1});
    high = std::clamp(high, -limit, limit);
  }
  const std::int64_t low = (delta.count() & 0xFFFF) * playhead.speed + playhead.remainder;
  playhead.remainder = static_cast<std::uint16_t>(low & 0xFFFF);
  return high * playhead.speed + (low >> 16);
}

// Wraps or clamps `time` and shows its step. Returns that step with its lap, as it was before any wrapping.
Cycle::LapStep move_to(const Cycle& cycle, Playhead& playhead, std::int64_t time) {
  Cycle::LapStep reached;
  Cycle::LapStep shown;
  if (playhead.looping) {
    reached = cycle.step_at(time);
    time -= reached.lap * cycle.duration();
    shown = {0, reached.step};
  } else {
    const std::int64_t end = cycle.length(false);
    time = std::clamp<std::int64_t>(time, 0, end);
    reached = cycle.step_at(std::min(time, end - 1));
    shown = reached;
  }
  playhead.time = Microseconds{time};
  playhead.step_end = Microseconds{cycle.end_of(shown)};
  playhead.step = static_cast<std::uint32_t>(shown.lap * cycle.size() + shown.step);
  playhead.frame = cycle.step(shown.step).frame;
  return reached;
}

std::uint32_t events_before(const Cycle& cycle, std::uint32_t step) {
  return step == 0 ? 0 : cycle.step(step - 1).events_end;
}

// The events of the steps from `first` to `last`, both included.
std::uint64_t count_events(const Cycle& cycle, Cycle::LapStep first, Cycle::LapStep last) {
  const auto laps = static_cast<std::uint64_t>(std::min<std::int64_t>(last.lap - first.lap, 0xFFFFFFFF));
  return laps * events_before(cycle, cycle.size()) + events_before(cycle, last.step + 1) -
         events_before(cycle, first.step);
}

// Writes the events of the steps entered on the way from `from` to `to`, and of `from` itself if it is `fresh`.
Advanced report_events(const Pack& pack, const Cycle& cycle, Cycle::LapStep from, Cycle::LapStep to, bool fresh,
                       std::span<Event> events) {
  const bool backwards = to.lap < from.lap || (to.lap == from.lap && to.step < from.step);
  std::uint64_t total = backwards ? count_events(cycle, to, from) : count_events(cycle, from, to);
  if (!fresh) total -= count_events(cycle, from, from);
  const auto wanted = static_cast<std::uint32_t>(std::min<std::uint64_t>({total, events.size(), 0xFFFFFFFF}));

  std::uint32_t written = 0;
  bool skip_step = !fresh;  // The events of `from` were reported when it was entered.
  const auto next_after = [&](std::uint32_t step) {
    return (step + (backwards ? cycle.size() - 1 : 1)) % cycle.size();
  };
  for (std::uint32_t step = from.step; written < wanted; step = next_after(step)) {
    const record::Step& entered = cycle.step(step);
    const std::uint32_t first = skip_step ? entered.events_end : events_before(cycle, step);
    skip_step = false;
    for (std::uint32_t event = first; event < entered.events_end && written < wanted; ++event) {
      const EventId id{detail::at<record::StepEvent>(pack, cycle.timing().first_event + event).id};
      events[written++] = {id, static_cast<std::uint16_t>(entered.frame), 0};
    }
  }
  return {written, static_cast<std::uint32_t>(std::min<std::uint64_t>(total - written, 0xFFFFFFFF)), 0};
}

// Null when the playhead's clip is not one of this pack. A character's playheads have no tag: it knows its pack itself.
const record::Clip* clip_in(const Pack& pack, const Playhead& playhead) {
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  if (clip == nullptr || playhead.clip_tag == 0) return clip;
  return playhead.clip_tag == detail::tag_of_clip(pack, *clip) ? clip : nullptr;
}

}  // namespace

std::uint16_t detail::tag_of_clip(const Pack& pack, const record::Clip& clip) {
  std::uint64_t hash = 0;
  for (const std::uint32_t name : {at<record::Sprite>(pack, clip.sprite).name, clip.name}) {
    for (const char letter : text_at(pack, name)) hash = mix(hash, static_cast<unsigned char>(letter));
    hash = mix(hash, 0);
  }
  return static_cast<std::uint16_t>(hash % 0xFFFF + 1);
}

Status play(const Pack& pack, Playhead& playhead, ClipId clip, PlayOptions options) noexcept {
  const auto* found = detail::try_at<record::Clip>(pack, clip.index);
  if (found == nullptr) return clip ? Status::stale_handle : Status::unknown_name;
  const std::uint16_t tag = detail::tag_of_clip(pack, *found);
  if (playhead.clip_tag != 0 && playhead.clip_tag != tag) options.restart = true;
  detail::play_untagged(pack, playhead, clip, options);
  playhead.clip_tag = tag;
  return Status::ok;
}

void detail::play_untagged(const Pack& pack, Playhead& playhead, ClipId clip, PlayOptions options) {
  const Cycle cycle(pack, at<record::Clip>(pack, clip.index));
  const bool looping = options.loop == Loop::forever || (options.loop == Loop::as_tagged && cycle.timing().repeat == 0);

  if (playhead.clip != clip || options.restart) {
    playhead = {.speed = options.speed, .looping = looping, .fresh = true, .clip = clip};
    move_to(cycle, playhead, options.speed < 0 ? cycle.length(looping) - 1 : 0);
    return;
  }
  playhead.speed = options.speed;
  if (playhead.looping != looping) {
    playhead.looping = looping;
    playhead.ended = false;
    move_to(cycle, playhead, playhead.time.count());
  }
}

Status seek(const Pack& pack, Playhead& playhead, Microseconds time) noexcept {
  const record::Clip* clip = clip_in(pack, playhead);
  if (clip == nullptr) return Status::stale_handle;
  const Cycle cycle(pack, *clip);
  move_to(cycle, playhead, playhead.looping ? time.count() % cycle.duration() : time.count());
  playhead.ended = !playhead.looping && time.count() >= cycle.length(false);
  playhead.fresh = false;
  return Status::ok;
}

Advanced advance(const Pack& pack, Playhead& playhead, Microseconds delta, std::span<Event> events) noexcept {
  if (detail::advance_within_step(playhead, delta)) return {};
  const record::Clip* clip = clip_in(pack, playhead);
  if (clip == nullptr) return {};
  const Cycle cycle(pack, *clip);

  const Playhead before = playhead;
  const std::int64_t travel = scale_delta(playhead, delta);
  const std::int64_t target = before.time.count() + travel;
  const Cycle::LapStep reached = move_to(cycle, playhead, target);
  playhead.fresh = false;

  Advanced advanced;
  if (events_before(cycle, cycle.size()) > 0) {
    advanced = report_events(pack, cycle, cycle.nth_step(before.step), reached, before.fresh, events);
  }
  if (!playhead.looping && travel != 0) {
    playhead.ended = target < 0 || target >= cycle.length(false);
    const bool was_at_this_end = before.ended && before.time == playhead.time;
    advanced.ended = playhead.ended && !was_at_this_end ? 1 : 0;
  }
  return advanced;
}

Microseconds length(const Pack& pack, const Playhead& playhead) noexcept {
  const record::Clip* clip = clip_in(pack, playhead);
  return Microseconds{clip == nullptr ? 0 : Cycle(pack, *clip).length(playhead.looping)};
}

}  // namespace spritepipe
