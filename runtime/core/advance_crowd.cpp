#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "core/advanced.hpp"
#include "core/prefetch.hpp"
#include "core/timing.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe {
namespace {

static_assert(sizeof(Character) % 64 == 0);

constexpr std::uint32_t batch_size = 256;
constexpr std::uint32_t read_ahead = 32;
constexpr std::uint32_t unmoved = batch_size;

// At the usual speed, and neither paused, ended nor fresh: read as one word, since this runs for every character.
bool runs_plainly(const Playhead& playhead) {
  static_assert(offsetof(Playhead, looping) == offsetof(Playhead, speed) + 4 &&
                offsetof(Playhead, clip) == offsetof(Playhead, speed) + 8);
  std::uint64_t word = 0;
  std::memcpy(&word, reinterpret_cast<const std::byte*>(&playhead) + offsetof(Playhead, speed), sizeof word);
  return (word & ~(std::uint64_t{0xFF} << 32)) == normal_speed;
}

// Moves the clocks of a batch, and lists the places of those that need more: who has passed the end of a step, and,
// with `unmoved` added, who plays in an unusual way. Who changes frame is as good as random, so nothing branches on
// that.
std::uint32_t* move_clocks(std::span<Character> rest, std::uint64_t pack_hash, Microseconds delta,
                           std::uint32_t* waiting) {
  const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(rest.size(), batch_size));
  const std::size_t ahead = rest.size() >= batch_size + read_ahead ? read_ahead : 0;
  Character* character = rest.data();
  for (std::uint32_t place = 0; place < count; ++place, ++character) {
    detail::prefetch(&character[ahead].channels[0]);
    Playhead& playhead = character->channels[0].playhead;
    if (character->pack_hash == pack_hash && character->active_channels == 1 && runs_plainly(playhead)) [[likely]] {
      playhead.time += delta;
      *waiting = place;
      waiting += static_cast<std::size_t>(playhead.time >= playhead.step_end);
    } else {
      *waiting++ = place + unmoved;
    }
  }
  return waiting;
}

// Shows the next step of a loop, whose time has come. Returns false, having changed nothing, where the time lies
// further on or that step has events.
bool enter_next_step(const Pack& pack, Playhead& playhead) {
  const auto* clip = detail::try_at<record::Clip>(pack, playhead.clip.index);
  if (clip == nullptr || !playhead.looping) return false;
  const detail::Cycle cycle(pack, *clip);
  if (playhead.step >= cycle.size()) return false;
  const record::Step& left = cycle.step(playhead.step);
  const std::int64_t same_lap = (std::int64_t{playhead.step} + 1 - cycle.size()) >> 63;  // All bits, or none.
  const auto step = static_cast<std::uint32_t>((playhead.step + 1) & same_lap);
  const record::Step& entered = cycle.step(step);
  const Microseconds time = playhead.time - Microseconds{left.end & ~same_lap};
  if (time.count() >= entered.end || entered.events_end != (left.events_end & same_lap)) return false;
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
  CrowdResults results{owners.empty() ? events : events.first(std::min(events.size(), owners.size())), owners};
  if (static_cast<std::uint64_t>(delta.count()) >> 31 != 0) {
    for (std::uint32_t index = 0; index < crowd.size(); ++index) advance_one(pack, crowd[index], index, delta, results);
    return results.all;
  }
  std::array<std::uint32_t, batch_size> waiting{};
  for (std::uint32_t first = 0; first < crowd.size(); first += batch_size) {
    std::uint32_t* const end = move_clocks(crowd.subspan(first), pack.hash(), delta, waiting.data());
    for (const std::uint32_t entry : std::span(waiting.data(), end)) {
      const std::uint32_t index = first + entry % unmoved;
      if (entry < unmoved) {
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
