#pragma once

#include <cstddef>
#include <vector>

#include "bake/indexed_sprite.hpp"

namespace spritepipe::bake {

/// Layers that are one drawing in other colours.
struct Family {
  struct Member {
    std::size_t layer = 0;  ///< In the list that was folded.
    std::vector<Color> row{};
  };

  Drawing drawing{};
  std::vector<Member> members{};
};

/// One-to-one recolours share a drawing as they are. Near relatives, where a variant splits a colour or hides a
/// detail, share one whose indices stand for tuples of their colours, whenever that takes fewer bytes.
[[nodiscard]] std::vector<Family> fold(const std::vector<const IndexedLayer*>& layers);

/// A family for each layer.
[[nodiscard]] std::vector<Family> keep_apart(const std::vector<const IndexedLayer*>& layers);

}  // namespace spritepipe::bake
