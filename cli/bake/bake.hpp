#pragma once

#include <memory>
#include <vector>

#include "bake/indexed_sprite.hpp"
#include "bake/pack_builder.hpp"
#include "base/diagnostics.hpp"
#include "model/sprite.hpp"

namespace spritepipe::bake {

struct Options {
  int page_size = 2048;
  bool fold = true;
};

using IndexedSprites = std::vector<std::shared_ptr<const IndexedSprite>>;

/// Folds, packs and tabulates sprites; each one's id is its index in `sprites`. Later stages add to the builder, and
/// `write` gives the pack. Throws Failure.
[[nodiscard]] PackBuilder bake_sprites(const IndexedSprites& sprites, const Options& options);

/// All stages at once, for art that is already in memory.
[[nodiscard]] PackBuilder bake_sprites(const std::vector<model::Sprite>& sprites, const Options& options = {});

}  // namespace spritepipe::bake
