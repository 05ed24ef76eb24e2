#include <algorithm>
#include <array>

#include "core/prefetch.hpp"
#include "core/timing.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe {
namespace {

static_assert(sizeof(Character) % 64 == 0);

// On one channel, at the usual speed, and in the middle of its clip.
bool plays_plainly(const Character& character, std::uint64_t pack_hash) {
  const Playhead& playhead = character.channels[0].playhead;
  return character.pack_hash == pack_hash && character.active_channels == 1 && playhead.speed == normal_speed &&
         !playhead.paused && !playhead.ended && !playhead.fresh;
}

// Moves a looping playhead into its next step. Returns false, having changed nothing, where `delta` reaches further or
// that step has events.
bool enter_next_step(const Pack& pack, Playhead& playhead, Microseconds delta) {
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  if (clip == nullptr || !playhead.looping) return false;
  const detail::Cycle cycle(pack, *clip);
  if (playhead.step >= cycle.size()) return false;
  const record::Step& left = cycle.step(playhead.step);
  const std::uint32_t stays =
      playhead.step + 1 < cycle.size() ? 1 : 0;  // In this lap. A factor, as it is hard to predict.
  const std::uint32_t step = stays * (playhead.step + 1);
  const record::Step& entered = cycle.step(step);
  const Microseconds time = playhead.time + delta - Microseconds{(1 - stays) * left.end};
  if (time.count() >= entered.end || entered.events_end != stays * left.events_end) return false;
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

// Which characters change frame on a tick is as good as random. So each batch first moves all clocks with no branch on
// that, and notes the few that need more.
Advanced advance(const Pack& pack, std::span<Character> crowd, Microseconds delta,
                 std::span<CrowdEvent> events) noexcept {
  constexpr std::uint32_t batch = 128;
  constexpr std::uint32_t ahead = 16;
  const std::uint64_t pack_hash = pack.hash();
  const bool short_delta = static_cast<std::uint64_t>(delta.count()) >> 31 == 0;
  const auto count = static_cast<std::uint32_t>(crowd.size());
  Advanced all;
  std::array<std::uint32_t, batch> waiting{};
  for (std::uint32_t first = 0; first < count; first += batch) {
    std::uint32_t waiting_count = 0;
    for (std::uint32_t index = first; index < std::min(first + batch, count); ++index) {
      if (index + ahead < count) detail::prefetch(&crowd[index + ahead].channels[0]);
      Playhead& playhead = crowd[index].channels[0].playhead;
      waiting[waiting_count] = index;
      const bool plain = short_delta && plays_plainly(crowd[index], pack_hash);
      const std::int64_t stays = plain ? static_cast<std::int64_t>(playhead.time + delta < playhead.step_end) : 0;
      playhead.time += delta * stays;
      waiting_count += static_cast<std::uint32_t>(1 - stays);
    }
    for (const std::uint32_t index : std::span(waiting).first(waiting_count)) {
      Character& character = crowd[index];
      const bool plain = short_delta && plays_plainly(character, pack_hash);
      if (plain && enter_next_step(pack, character.channels[0].playhead, delta)) continue;
      advance_one(pack, character, index, delta, events, all);
    }
  }
  return all;
}

}  // namespace spritepipe
