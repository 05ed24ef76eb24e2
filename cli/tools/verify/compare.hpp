#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/sprite.hpp"
#include "model/wardrobe_table.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::tools::verify {

struct Mismatch {
  std::string place;
  std::string cause;
};

/// The first difference in the canvas, pivot, durations, layers, clips, slices or user data.
[[nodiscard]] std::optional<Mismatch> compare_facts(const Pack& pack, SpriteId baked, const model::Sprite& source);

/// The first pixel that differs, with each layer drawn alone and then all together. The facts must agree.
[[nodiscard]] std::optional<Mismatch> compare_pixels(DrawList& list, SpriteId baked, const model::Sprite& source);

/// The first difference between a file of a wardrobe and its place in its item's sheet: its clips, and each of its
/// layers in the colour that it is. Adds the layers of the sheet that it was compared with to `compared`.
[[nodiscard]] std::optional<Mismatch> compare_with_sheet(DrawList& list, SpriteId sheet, const std::string& color,
                                                         const model::Sprite& source, std::vector<LayerId>& compared);

}  // namespace spritepipe::tools::verify
