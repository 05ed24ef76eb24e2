#pragma once

#include <optional>
#include <vector>

#include "bake/wardrobe/items.hpp"

namespace spritepipe::bake {

/// A part layer on those of its poses in which it lies at one depth.
struct LayerAtDepth {
  BoundLayer layer{};
  std::optional<record::LayerDepth> depth{};  ///< Nothing for its own place. Its `part_layer` is not set.
};

/// Gives the layers of a cut the depths that their pieces and the item's "order" rules ask for. A layer whose depth
/// depends on the pose comes once for each depth. Throws Failure for an unknown slot.
[[nodiscard]] std::vector<LayerAtDepth> layers_at_depths(const ProjectArt& art, const Cut& cut,
                                                         const model::PartRules& rules);

}  // namespace spritepipe::bake
