// Advances many characters, with the same results as advancing each in turn.
//
// On most ticks a character stays on its frame, but which ones do not is as good as random, and a branch on that would
// often be mispredicted. So a batch is done in two passes:
// 1. `move_clocks` adds the delta to each clock. With no branch on the outcome, it lists those who need more.
// 2. For those, `enter_next_step` tries the usual case: a loop goes on to its next step, which has no events.
//    Otherwise the delta is taken back, and the character goes through the general `advance`.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "core/advanced.hpp"
#include "core/crowd.hpp"
#include "core/hints.hpp"
#include "core/timing.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe {
namespace {

static_assert(sizeof(Character) % 64 == 0, "so that the clocks of all characters lie alike in their cache lines");

// Small enough that the clocks which the first pass touched are still in the first-level cache for the second.
constexpr std::uint32_t batch_size = 256;
// A character takes a few cycles and a read from memory a few hundred, so the prefetch must run far ahead.
constexpr std::uint32_t read_ahead = 32;
// Added to an index within the batch, it marks a character whose clock the first pass left alone.
constexpr std::uint32_t not_moved = batch_size;

// At the usual speed, and neither paused, ended nor fresh: read as one word, since this runs for every character.
bool runs_plainly(const Playhead& playhead) {
  static_assert(offsetof(Playhead, looping) == offsetof(Playhead, speed) + 4 &&
                offsetof(Playhead, clip) == offsetof(Playhead, speed) + 8);
  std::uint64_t word = 0;
  std::memcpy(&word, reinterpret_cast<const std::byte*>(&playhead) + offsetof(Playhead, speed), sizeof word);
  constexpr std::uint64_t looping_byte = std::uint64_t{0xFF} << 32;
  return (word & ~looping_byte) == normal_speed;
}

// Lists in `pending` those who have passed the end of a step, and those who play in an unusual way. Returns its end.
std::uint32_t* move_clocks(detail::Crowd rest, std::uint64_t pack_hash, Microseconds delta, std::uint32_t* pending) {
  const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(rest.size, batch_size));
  const std::size_t ahead = rest.size >= batch_size + read_ahead ? read_ahead : 0;
  for (std::uint32_t index = 0; index < count; ++index) {
    detail::prefetch(&rest[index + ahead].channels[0]);
    Character& character = rest[index];
    Playhead& playhead = character.channels[0].playhead;
    if (character.pack_hash == pack_hash && character.active_channels == 1 && runs_plainly(playhead)) [[likely]] {
      playhead.time += delta;
      // Always written, but kept only if the step is over.
      *pending = index;
      pending += static_cast<std::size_t>(playhead.time >= playhead.step_end);
    } else {
      *pending++ = index + not_moved;
    }
  }
  return pending;
}

// Shows the next step of a loop, whose time has come. Returns false, having changed nothing, where the time lies
// further on or that step has events.
bool enter_next_step(const Pack& pack, Playhead& playhead) {
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  if (clip == nullptr || !playhead.looping) return false;
  const detail::Cycle cycle(pack, *clip);
  if (playhead.step >= cycle.size()) return false;
  const record::Step& left = cycle.step(playhead.step);
  // A mask in place of a branch: all ones, or zero after the cycle's last step, where step, time and events start
  // again.
  const std::int64_t same_lap = (std::int64_t{playhead.step} + 1 - cycle.size()) >> 63;
  const auto step = static_cast<std::uint32_t>((playhead.step + 1) & same_lap);
  const record::Step& entered = cycle.step(step);
  const Microseconds time = playhead.time - Microseconds{left.end & ~same_lap};
  const std::int64_t events_before = left.events_end & same_lap;
  if (time.count() >= entered.end || entered.events_end != events_before) return false;
  playhead.time = time;
  playhead.step_end = Microseconds{entered.end};
  playhead.step = step;
  playhead.frame = entered.frame;
  return true;
}

struct CrowdResults {
  std::span<Event> events;
  std::span<std::uint32_t> owners;
  Advanced all{};
};

void advance_one(const Pack& pack, Character& character, std::uint32_t index, Microseconds delta,
                 CrowdResults& results) {
  Advanced& all = results.all;
  const Advanced one = advance(pack, character, delta, results.events.subspan(all.events_written));
  if (!results.owners.empty()) std::fill_n(results.owners.begin() + all.events_written, one.events_written, index);
  detail::add_to(all, one);
}

}  // namespace

Advanced advance(const Pack& pack, std::span<Character> crowd, Microseconds delta, std::span<Event> events,
                 std::span<std::uint32_t> owners) noexcept {
  return detail::advance_crowd(pack, {crowd.data(), crowd.size()}, delta, events, owners);
}

Advanced detail::advance_crowd(const Pack& pack, Crowd crowd, Microseconds delta, std::span<Event> events,
                               std::span<std::uint32_t> owners) {
  CrowdResults results{owners.empty() ? events : events.first(std::min(events.size(), owners.size())), owners};
  if (!detail::is_ordinary(delta)) {
    for (std::uint32_t index = 0; index < crowd.size; ++index) advance_one(pack, crowd[index], index, delta, results);
    return results.all;
  }
  std::array<std::uint32_t, batch_size> pending{};
  for (std::uint32_t first = 0; first < crowd.size; first += batch_size) {
    const Crowd rest{&crowd[first], crowd.size - first, crowd.stride};
    std::uint32_t* const end = move_clocks(rest, pack.hash(), delta, pending.data());
    for (const std::uint32_t entry : std::span(pending.data(), end)) {
      const std::uint32_t index = first + entry % not_moved;
      if (entry < not_moved) {
        Playhead& playhead = crowd[index].channels[0].playhead;
        if (enter_next_step(pack, playhead)) continue;
        playhead.time -= delta;
      }
      advance_one(pack, crowd[index], index, delta, results);
    }
  }
  return results.all;
}

}  // namespace spritepipe
