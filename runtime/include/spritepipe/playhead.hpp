#pragma once

#include <cstdint>
#include <span>

#include "spritepipe/pack.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe {

enum class Loop : std::uint8_t {
  as_tagged,  ///< The tag's repeat count; 0 is for ever.
  once,       ///< The tag's repeat count, or one cycle (there and back for ping-pong) where that is 0.
  forever,
};

/// Speeds are 16.16 fixed point; a negative one plays backwards.
inline constexpr std::int32_t normal_speed = 1 << 16;

[[nodiscard]] constexpr std::int32_t speed_of(double factor) noexcept {
  if (!(factor > -32767 && factor < 32767)) return 0;
  return static_cast<std::int32_t>(factor * normal_speed + (factor < 0 ? -0.5 : 0.5));
}

/// The position of playback in a clip. Plain data with no padding: a copy is a complete snapshot.
/// Set `speed` and `paused` freely; change the rest only through the functions below.
/// It works with any pack in which its clip has the same id and name, and the same sprite name; others refuse it.
struct Playhead {
  Microseconds time{0};      ///< From the clip's start. It wraps in a loop, and equals the length at the end.
  Microseconds step_end{0};  ///< The time at which the next step shows.
  std::int32_t speed = normal_speed;
  bool looping = false;
  bool paused = false;
  bool ended = false;
  bool fresh = false;  ///< Internal: the first step's events are still to be reported.
  ClipId clip;
  std::uint32_t step = 0;       ///< How many frame changes lie between the clip's start and `time`.
  std::uint32_t frame = 0;      ///< The sprite's frame that is showing.
  std::uint16_t remainder = 0;  ///< Internal: the fraction of a microsecond that scaling by `speed` left over.
  std::uint16_t clip_tag = 0;   ///< Internal: it tells the clip from those that have its id in other packs.

  friend bool operator==(const Playhead&, const Playhead&) = default;
};

struct PlayOptions {
  Loop loop = Loop::as_tagged;
  std::int32_t speed = normal_speed;  ///< With a negative speed the clip starts at its end.
  bool restart = false;               ///< Otherwise a clip that is already playing goes on, with these options.
};

struct Event {
  EventId id;
  std::uint16_t frame = 0;
  std::uint16_t channel = 0;  ///< Of a character; 0 for a bare playhead.

  friend bool operator==(Event, Event) = default;
};

struct Advanced {
  std::uint32_t events_written = 0;
  std::uint32_t events_dropped = 0;  ///< Nonzero when the array was too small.
  std::uint32_t ended = 0;           ///< A bit for each channel that reached its end in this very call.
};

/// Every call sets the speed and the loop mode from `options`, even for the clip that is already playing. To call it on
/// every tick and keep a speed that was set elsewhere, pass `{.speed = playhead.speed}`.
Status play(const Pack& pack, Playhead& playhead, ClipId clip, PlayOptions options = {}) noexcept;

/// Jumps to a time from the clip's start, with no events. It wraps in a loop and is clamped otherwise.
Status seek(const Pack& pack, Playhead& playhead, Microseconds time) noexcept;

/// Moves by `delta` times the speed and writes the events of each step that is entered, in order, whichever way it
/// plays. Any delta costs the same but for the events written. Allocates nothing.
Advanced advance(const Pack& pack, Playhead& playhead, Microseconds delta, std::span<Event> events = {}) noexcept;

/// The time at which the playhead wraps or ends.
[[nodiscard]] Microseconds length(const Pack& pack, const Playhead& playhead) noexcept;

}  // namespace spritepipe
