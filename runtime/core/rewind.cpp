#include "spritepipe/rewind.hpp"

#include <algorithm>
#include <cmath>

namespace spritepipe {

bool Rewind::update(History& history, bool held, const RewindOptions& options) noexcept {
  const std::uint64_t now = history.tick();
  const std::uint64_t stop = held ? history.oldest() : history.exact_tick(now);
  if (!held && (!active_ || stop == now)) {
    *this = {};
    return false;
  }

  constexpr float fastest = 1e6F;  // Keeps an infinite speed out of the conversion to an integer.
  float speed = options.speed > 0 ? std::min(options.speed, fastest) : 0;
  // However slowly it was asked to go, a released button must give the game back.
  if (!held) speed = std::max(speed, 1.0F);
  // The speed is in ticks an update. Whole ticks are taken now, and the fraction is carried over.
  const double due = std::floor(owed_ + speed);
  owed_ += speed - due;
  const std::uint64_t target = now - std::min(static_cast<std::uint64_t>(due), now - stop);
  if (target != now) history.seek(target);

  active_ = true;
  at_oldest_ = held && target == history.oldest();
  effect_ = std::min(effect_ + 1 / static_cast<float>(std::max(options.fade_in, 1U)), 1.0F);
  audio_rate_ = now != stop && options.music_speed > 0 ? -speed * options.music_speed : 0;
  return true;
}

}  // namespace spritepipe
