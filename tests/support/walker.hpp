#pragma once

#include <array>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include "spritepipe/rewind.hpp"

namespace spritepipe::testing {

struct Walker {
  float x = 0;
  float heading = 0;
  std::uint32_t id = 1;
  std::uint32_t frame = 0;
};

inline constexpr std::array walker_blends{Blend{offsetof(Walker, x), Blend::Type::float32, 100},
                                          Blend{offsetof(Walker, heading), Blend::Type::degrees},
                                          Blend{offsetof(Walker, id), Blend::Type::identity}};

inline History history_of(std::initializer_list<Track> tracks, const HistoryOptions& options = {}) {
  Result<History> made = History::create(tracks, options);
  if (!made) throw std::runtime_error(made.error().message());
  return std::move(*made);
}

/// A game in which `x` and `frame` both count the ticks.
struct Walk {
  explicit Walk(const HistoryOptions& options) : history(history_of({track(&walker, walker_blends)}, options)) {}

  void tick(bool held, const RewindOptions& options = {}) {
    if (rewind.update(history, held, options)) return;
    walker.x += 1;
    walker.frame += 1;
    history.record();
  }

  /// `x` after each tick.
  std::vector<float> run(int ticks, bool held = false, const RewindOptions& options = {}) {
    std::vector<float> shown;
    for (int i = 0; i < ticks; ++i) {
      tick(held, options);
      shown.push_back(walker.x);
    }
    return shown;
  }

  Walker walker;
  History history;
  Rewind rewind;
};

inline constexpr HistoryOptions keyed{.mode = HistoryMode::keyed};
inline constexpr HistoryOptions exact{};

}  // namespace spritepipe::testing
