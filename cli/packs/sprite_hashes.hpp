#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// Tells, without drawing, that sprites of two packs are stored alike. Where the hashes differ, the sprites may still
/// look the same, since folding can number the same colours otherwise.
class SpriteHashes {
 public:
  explicit SpriteHashes(const Pack& pack);

  /// Of all that decides how its layers look on each frame.
  [[nodiscard]] std::uint64_t pixels(SpriteId id) const;
  /// Of its clips and durations. Nothing for a sprite that has more than those: slices or user data.
  [[nodiscard]] std::optional<std::uint64_t> timing(SpriteId id) const;

 private:
  Pack pack_;
  std::vector<std::uint64_t> drawings_;
  std::vector<std::uint64_t> timings_;
};

}  // namespace spritepipe::packs
