#pragma once

#include <cstdint>

#include "spritepipe/history.hpp"

namespace spritepipe {

struct RewindOptions {
  float speed = 1;            ///< Ticks undone for each tick that passes. One that is not positive holds still.
  float music_speed = 0.7F;   ///< How fast music runs backwards at speed 1.
  std::uint32_t fade_in = 8;  ///< The ticks that `effect` takes to reach 1.
};

/// Turns a held button into time that runs backwards:
///
///     if (!rewind.update(history, held)) { simulate(game); history.record(); }
class Rewind {
 public:
  /// Call once a tick. True while it rewinds: the tracked state has been set, and the game must not simulate.
  /// After a release it runs on to the next tick that is exact, which in an exact history is the present one.
  bool update(History& history, bool held, const RewindOptions& options = {}) noexcept;

  [[nodiscard]] bool active() const noexcept { return active_; }
  /// Held, with nothing older left to show.
  [[nodiscard]] bool at_oldest() const noexcept { return at_oldest_; }
  /// The strength for blur and bloom: above 0, up to 1, only while it rewinds.
  [[nodiscard]] float effect() const noexcept { return effect_; }
  /// The playback rate for music: 1 in play, negative while time runs backwards, 0 while it stands still.
  [[nodiscard]] float audio_rate() const noexcept { return audio_rate_; }

 private:
  double owed_ = 0;  // The part of a tick that a fractional speed left over.
  float effect_ = 0;
  float audio_rate_ = 1;
  bool active_ = false;
  bool at_oldest_ = false;
};

}  // namespace spritepipe
