#include <algorithm>
#include <array>
#include <bit>

#include "core/prefetch.hpp"
#include "core/timing.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe {
namespace {

static_assert(sizeof(Character) % 64 == 0);

constexpr std::uint32_t batch_size = 64;
constexpr std::uint32_t read_ahead = 24;

// A bit for each member of a batch that needs more than its clock moved.
struct Waiting {
  std::uint64_t at_step_end = 0;  // These play plainly.
  std::uint64_t unusual = 0;
};

// Which characters change frame on a tick is as good as random, so nothing here branches on that.
Waiting move_clocks(std::span<Character> rest, std::uint64_t pack_hash, Microseconds delta) {
  const std::size_t count = std::min<std::size_t>(rest.size(), batch_size);
  const std::size_t ahead = rest.size() >= batch_size + read_ahead ? read_ahead : 0;
  Waiting waiting;
  std::uint64_t bit = 1;
  for (Character& character : rest.first(count)) {
    detail::prefetch(&(&character + ahead)->channels[0]);
    Playhead& playhead = character.channels[0].playhead;
    if (character.pack_hash == pack_hash && character.active_channels == 1 && playhead.speed == normal_speed &&
        !(playhead.paused || playhead.ended || playhead.fresh)) [[likely]] {
      const std::int64_t stays = (playhead.time + delta - playhead.step_end).count() >> 63;
      playhead.time += Microseconds{delta.count() & stays};
      waiting.at_step_end |= bit & ~stays;
    } else {
      waiting.unusual |= bit;
    }
    bit <<= 1;
  }
  return waiting;
}

// Moves a looping playhead into its next step. Returns false, having changed nothing, where `delta` reaches further or
// that step has events.
bool enter_next_step(const Pack& pack, Playhead& playhead, Microseconds delta) {
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  if (clip == nullptr || !playhead.looping) return false;
  const detail::Cycle cycle(pack, *clip);
  if (playhead.step >= cycle.size()) return false;
  const record::Step& left = cycle.step(playhead.step);
  const std::int64_t same_lap = (std::int64_t{playhead.step} + 1 - cycle.size()) >> 63;  // All bits, or none.
  const auto step = static_cast<std::uint32_t>((playhead.step + 1) & same_lap);
  const record::Step& entered = cycle.step(step);
  const Microseconds time = playhead.time + delta - Microseconds{left.end & ~same_lap};
  if (time.count() >= entered.end || entered.events_end != (left.events_end & same_lap)) return false;
  playhead.time = time;
  playhead.step_end = Microseconds{entered.end};
  playhead.step = step;
  playhead.frame = entered.frame;
  return true;
}

void advance_one(const Pack& pack, Character& character, std::uint32_t index, Microseconds delta,
                 std::span<CrowdEvent> events, Advanced& all) {
  std::array<Event, max_crowd_events> own;
  const Advanced one = advance(pack, character, delta, own);
  const auto kept = std::min<std::size_t>(one.events_written, events.size() - all.events_written);
  for (const Event event : std::span(own).first(kept)) events[all.events_written++] = {index, event};
  const std::uint64_t dropped = std::uint64_t{all.events_dropped} + one.events_dropped + one.events_written - kept;
  all.events_dropped = static_cast<std::uint32_t>(std::min<std::uint64_t>(dropped, 0xFFFFFFFF));
  all.ended |= one.ended;
}

}  // namespace

Advanced advance(const Pack& pack, std::span<Character> crowd, Microseconds delta,
                 std::span<CrowdEvent> events) noexcept {
  const bool short_delta = static_cast<std::uint64_t>(delta.count()) >> 31 == 0;
  Advanced all;
  for (std::uint32_t first = 0; first < crowd.size(); first += batch_size) {
    const std::span<Character> rest = crowd.subspan(first);
    const std::uint64_t everyone = ~std::uint64_t{0} >> (batch_size - std::min<std::size_t>(rest.size(), batch_size));
    Waiting waiting = short_delta ? move_clocks(rest, pack.hash(), delta) : Waiting{.unusual = everyone};
    for (; waiting.at_step_end != 0; waiting.at_step_end &= waiting.at_step_end - 1) {
      const int place = std::countr_zero(waiting.at_step_end);
      if (!enter_next_step(pack, rest[place].channels[0].playhead, delta)) waiting.unusual |= std::uint64_t{1} << place;
    }
    for (; waiting.unusual != 0; waiting.unusual &= waiting.unusual - 1) {
      const int place = std::countr_zero(waiting.unusual);
      advance_one(pack, rest[place], first + place, delta, events, all);
    }
  }
  return all;
}

}  // namespace spritepipe
