#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritepipe/character.hpp"

namespace spritepipe::bench {

/// The quickest plain animator: one countdown for each character, which its parts share, in an array of their own.
/// It plays forward loops at normal speed, and has no events, pauses or channels.
class Countdowns {
 public:
  /// Starts each where its character stands.
  Countdowns(const Pack& pack, std::span<const Character> characters);

  void advance(Microseconds delta);

  [[nodiscard]] bool show_the_frames_of(std::span<const Character> characters) const;

 private:
  // One frame of one clip.
  struct Step {
    std::int32_t microseconds = 0;
    std::uint32_t next = 0;
    std::uint32_t frame = 0;
  };

  std::vector<Step> steps_;
  std::vector<std::int32_t> microseconds_left_;  // For each character, as is the next.
  std::vector<std::uint32_t> showing_;           // A place in `steps_`.
};

}  // namespace spritepipe::bench
