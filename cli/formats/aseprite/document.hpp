#pragma once

#include <array>
#include <map>
#include <vector>

#include "formats/aseprite/chunks.hpp"

namespace spritepipe::formats {

/// What a pixel of each index shows; `Color{}` for an index past the palette's end.
using IndexColors = std::array<Color, 256>;

/// All that the chunks of an .aseprite file say, with the pixels still compressed.
struct AsepriteDocument {
  std::vector<AsepriteLayer> layers;             ///< In file order, groups included.
  std::vector<std::map<int, AsepriteCel>> cels;  ///< For each layer, by frame.
  std::map<std::uint32_t, AsepriteTileset> tilesets;
  std::vector<IndexColors> palettes;  ///< A new one wherever it changes.
  std::vector<std::size_t> palette_of_frame;
  std::vector<model::Clip> clips;
  std::vector<model::Slice> slices;
  ExternalNames external_names;
  model::UserData user_data;
};

/// Whether layers are stacked by copying their indices, which ignores opacity and blend modes. Aseprite exports an
/// indexed sprite so for as long as it has one palette. With several it works in RGBA.
[[nodiscard]] inline bool copies_indices(const AsepriteFile& file, const AsepriteDocument& document) {
  return file.color_mode == AsepriteColorMode::indexed && document.palettes.size() == 1;
}

/// Throws Failure.
[[nodiscard]] AsepriteDocument read_aseprite_document(const AsepriteFile& file);

}  // namespace spritepipe::formats
