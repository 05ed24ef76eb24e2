#pragma once

// Which layers of which files make up each part, by the names of folders, files and layers.

#include <cstdint>
#include <string>
#include <vector>

#include "bake/project/animations.hpp"
#include "bake/project/rig.hpp"

namespace spritepipe::bake {

struct PlacedLayer {
  std::uint32_t layer = 0;  ///< Within its sprite.
  std::uint32_t place = 0;
};

struct PartFile {
  std::uint32_t sprite = 0;
  std::string sheet{};  ///< Files with one sheet have the part's clips between them.
  std::string clip{};   ///< The clip that the whole file is, when it is named for one.
  std::vector<PlacedLayer> layers{};
  /// Where the body has an animation in one row for all facings, the first of this file's facings stands for it.
  bool lends_first_facing = false;
};

struct PartArt {
  std::string name{};
  std::uint32_t place = 0;
  std::vector<PartFile> files{};
  std::string owner{};  ///< The body whose own layers these are; empty for a wearable.
};

/// The slots of a body that lists none: the layers of its files.
[[nodiscard]] std::vector<std::string> slots_from_layers(const BodyArt& art, const IndexedSprites& sprites);

/// The place of each layer in one of a body's files. Throws Failure for a layer that fits no slot.
[[nodiscard]] std::vector<std::uint32_t> places_of_body_layers(const Rig& rig, const model::Body& body,
                                                               const model::Sprite& sprite);

/// The parts of one rig: its bodies' own layers, then the wearables among `candidates`.
[[nodiscard]] std::vector<PartArt> find_parts(const Rig& rig, const std::vector<BodyArt>& bodies,
                                              const std::vector<std::size_t>& candidates, const model::PartRules& rules,
                                              const IndexedSprites& sprites);

}  // namespace spritepipe::bake
