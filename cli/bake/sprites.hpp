#pragma once

#include <span>

#include "bake/clips.hpp"
#include "bake/pack_builder.hpp"
#include "model/sprite.hpp"

namespace spritepipe::bake {

/// Where a layer's pixels and colours went.
struct LayerStorage {
  std::uint32_t drawing = 0;
  std::uint32_t row = 0;
};

/// Writes a sprite with its layers, clips, slices and user data. Throws Failure.
void add_sprite(const model::Sprite& sprite, std::span<const LayerStorage> layers, ClipWriter& clips,
                PackBuilder& builder);

}  // namespace spritepipe::bake
