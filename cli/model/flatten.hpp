#pragma once

#include <map>
#include <vector>

#include "base/diagnostics.hpp"
#include "model/blend.hpp"
#include "model/sprite.hpp"

namespace spritepipe::model {

/// How the editor composites one layer.
struct Stacking {
  BlendMode mode = BlendMode::normal;
  /// Its number among all the layers of its file, groups and hidden ones included: z-indices count in these numbers.
  int index = 0;
  bool background = false;         ///< Goes first whatever the z-indices.
  std::map<int, int> z_indices{};  ///< By frame; 0 where there is none.
};

/// Makes a sprite look as its editor shows it, with normal blending alone. `stacking` has one entry for each layer.
///
/// Sets `layer_order` from the z-indices. A layer of another mode is merged with just those layers that show through
/// it, and with any that the merge would put out of order. The result keeps the name and position of the lowest. Warns
/// when two layers that could have been swapped become one. Throws Failure when the work is past all reason.
void flatten_layers(Sprite& sprite, const std::vector<Stacking>& stacking, Diagnostics& diagnostics);

/// All the layers as one, which has the name of the lowest. Throws Failure when the work is past all reason.
[[nodiscard]] Layer merged_layers(Sprite sprite, const std::vector<Stacking>& stacking);

}  // namespace spritepipe::model
