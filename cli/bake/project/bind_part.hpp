#pragma once

#include <cstdint>
#include <vector>

#include "bake/project/wardrobe.hpp"

namespace spritepipe::bake {

/// How much of one of a rig's clips a part has.
struct ClipCover {
  int frames = 0;        ///< In the part's own clip; 0 when it has none.
  int drawn = 0;         ///< Those that have pixels.
  bool lacking = false;  ///< One of its sheets, at least, has no such clip.
  /// What fills the gap when `frames` is not the rig's count.
  model::Mismatch filled = model::Mismatch::error;
};

struct BoundLayer {
  std::uint32_t sprite = 0;
  PlacedLayer layer{};
  std::vector<record::PoseFrame> frames{};
};

struct BoundPart {
  PartArt art{};
  std::vector<BoundLayer> layers{};  ///< Bottom to top.
  std::vector<ClipCover> cover{};    ///< One for each of the rig's clips.
};

/// Finds the part's frame for each pose. Clips that are missing or of another length, with no rule for that, are
/// left hidden and reported as errors.
[[nodiscard]] BoundPart bind_part(PartArt art, const Rig& rig, const model::PartRules& rules,
                                  const IndexedSprites& sprites, Diagnostics& mismatches);

}  // namespace spritepipe::bake
