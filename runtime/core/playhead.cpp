#include "spritepipe/playhead.hpp"

#include <algorithm>

#include "core/timing.hpp"

namespace spritepipe {
namespace {

using detail::Cycle;

// Carries the remainder, so that many small steps travel exactly as far as one large one.
std::int64_t scale_delta(Playhead& playhead, Microseconds delta) {
  std::int64_t high = delta.count() >> 16;
  if (high > 0x3FFFFFFF || high < -0x3FFFFFFF) {
    const std::int64_t limit =
        (std::int64_t{1} << 61) / std::max<std::int64_t>({playhead.speed, -std::int64_t{playhead.speed}, 1});
    high = std::clamp(high, -limit, limit);
  }
  const std::int64_t low = (delta.count() & 0xFFFF) * playhead.speed + playhead.remainder;
  playhead.remainder = static_cast<std::uint32_t>(low & 0xFFFF);
  return high * playhead.speed + (low >> 16);
}

// Wraps or clamps `time` and shows its step. Returns that step's place before any wrapping.
Cycle::Place move_to(const Cycle& cycle, Playhead& playhead, std::int64_t time) {
  Cycle::Place place;
  Cycle::Place shown;
  if (playhead.looping) {
    place = cycle.place_at(time);
    time -= place.lap * cycle.duration();
    shown = {0, place.step};
  } else {
    const std::int64_t end = cycle.length(false);
    time = std::clamp<std::int64_t>(time, 0, end);
    shown = place = cycle.place_at(std::min(time, end - 1));
  }
  playhead.time = Microseconds{time};
  playhead.step_end = Microseconds{cycle.end_of(shown)};
  playhead.step = static_cast<std::uint32_t>(shown.lap * cycle.size() + shown.step);
  playhead.frame = cycle.step(shown.step).frame;
  return place;
}

std::uint32_t events_before(const Cycle& cycle, std::uint32_t step) {
  return step == 0 ? 0 : cycle.step(step - 1).events_end;
}

// The events of the steps from `first` to `last`, both included.
std::uint64_t count_events(const Cycle& cycle, Cycle::Place first, Cycle::Place last) {
  const auto laps = static_cast<std::uint64_t>(std::min<std::int64_t>(last.lap - first.lap, 0xFFFFFFFF));
  return laps * events_before(cycle, cycle.size()) + events_before(cycle, last.step + 1) -
         events_before(cycle, first.step);
}

// Those of the steps entered on the way from `from` to `to`, and of `from` itself if it is `fresh`.
Advanced report_events(const Pack& pack, const Cycle& cycle, Cycle::Place from, Cycle::Place to, bool fresh,
                       std::span<Event> events) {
  const bool backwards = to.lap < from.lap || (to.lap == from.lap && to.step < from.step);
  std::uint64_t total = backwards ? count_events(cycle, to, from) : count_events(cycle, from, to);
  if (!fresh) total -= count_events(cycle, from, from);
  const auto wanted = static_cast<std::uint32_t>(std::min<std::uint64_t>({total, events.size(), 0xFFFFFFFF}));

  std::uint32_t written = 0;
  for (std::uint32_t step = from.step; written < wanted; fresh = true) {
    const record::Step& entered = cycle.step(step);
    for (std::uint32_t event = events_before(cycle, step); fresh && event < entered.events_end && written < wanted;
         ++event) {
      const EventId id{detail::at<record::StepEvent>(pack, cycle.timing().first_event + event).id};
      events[written++] = {id, static_cast<std::uint16_t>(entered.frame), 0};
    }
    step = (step + (backwards ? cycle.size() - 1 : 1)) % cycle.size();
  }
  return {written, static_cast<std::uint32_t>(std::min<std::uint64_t>(total - written, 0xFFFFFFFF)), 0};
}

}  // namespace

Status play(const Pack& pack, Playhead& playhead, ClipId clip, PlayOptions options) noexcept {
  const auto* found = detail::try_at<record::Clip>(pack, clip.index);
  if (found == nullptr) return clip ? Status::stale_handle : Status::unknown_name;
  const Cycle cycle(pack, *found);
  const bool looping = options.loop == Loop::forever || (options.loop == Loop::as_tagged && cycle.timing().repeat == 0);

  if (playhead.clip != clip || options.restart) {
    playhead = {.speed = options.speed, .looping = looping, .fresh = true, .clip = clip};
    move_to(cycle, playhead, options.speed < 0 ? cycle.length(looping) - 1 : 0);
    return Status::ok;
  }
  playhead.speed = options.speed;
  if (playhead.looping != looping) {
    playhead.looping = looping;
    playhead.ended = false;
    move_to(cycle, playhead, playhead.time.count());
  }
  return Status::ok;
}

Status seek(const Pack& pack, Playhead& playhead, Microseconds time) noexcept {
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  if (clip == nullptr) return Status::stale_handle;
  const Cycle cycle(pack, *clip);
  move_to(cycle, playhead, playhead.looping ? time.count() % cycle.duration() : time.count());
  playhead.ended = !playhead.looping && time.count() >= cycle.length(false);
  playhead.fresh = false;
  return Status::ok;
}

Advanced advance(const Pack& pack, Playhead& playhead, Microseconds delta, std::span<Event> events) noexcept {
  if (detail::advance_within_step(playhead, delta)) return {};
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  if (clip == nullptr) return {};
  const Cycle cycle(pack, *clip);

  const Playhead before = playhead;
  const std::int64_t travel = scale_delta(playhead, delta);
  const std::int64_t target = before.time.count() + travel;
  const Cycle::Place reached = move_to(cycle, playhead, target);
  playhead.fresh = false;

  Advanced advanced;
  if (events_before(cycle, cycle.size()) > 0) {
    advanced = report_events(pack, cycle, cycle.place_of_step(before.step), reached, before.fresh, events);
  }
  if (!playhead.looping && travel != 0) {
    playhead.ended = target < 0 || target >= cycle.length(false);
    advanced.ended = playhead.ended && (!before.ended || before.time != playhead.time) ? 1 : 0;
  }
  return advanced;
}

Microseconds length(const Pack& pack, const Playhead& playhead) noexcept {
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  return Microseconds{clip == nullptr ? 0 : Cycle(pack, *clip).length(playhead.looping)};
}

}  // namespace spritepipe
