#include "bake/bake.hpp"

#include "bake/drawings.hpp"
#include "bake/fold.hpp"
#include "bake/sprites.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake {
namespace {

std::vector<LayerStorage> add_rows(const std::vector<Family>& families, std::size_t layer_count, PackBuilder& builder) {
  std::vector<LayerStorage> storage(layer_count);
  for (std::uint32_t family = 0; family < families.size(); ++family) {
    for (const Family::Member& member : families[family].members) {
      const auto row = mapped(member.row, [](Color color) { return record::Lut{color}; });
      storage[member.layer] = {family, builder.add_shared(row).first};
    }
  }
  return storage;
}

}  // namespace

PackBuilder bake_sprites(const IndexedSprites& sprites, const Options& options) {
  std::vector<const IndexedLayer*> layers;
  for (const auto& sprite : sprites) {
    for (const IndexedLayer& layer : sprite->layers) layers.push_back(&layer);
  }
  const std::vector<Family> families = options.fold ? fold(layers) : keep_apart(layers);

  PackBuilder builder;
  add_drawings(families, options.page_size, builder);
  const std::vector<LayerStorage> storage = add_rows(families, layers.size(), builder);
  ClipWriter clips(builder);
  std::span<const LayerStorage> rest = storage;
  for (const auto& sprite : sprites) {
    add_sprite(sprite->sprite, rest.first(sprite->layers.size()), clips, builder);
    rest = rest.subspan(sprite->layers.size());
  }
  return builder;
}

PackBuilder bake_sprites(const std::vector<model::Sprite>& sprites, const Options& options) {
  const auto indexed = [](const model::Sprite& one) {
    return std::make_shared<const IndexedSprite>(index_sprite(one));
  };
  return bake_sprites(mapped(sprites, indexed), options);
}

}  // namespace spritepipe::bake
