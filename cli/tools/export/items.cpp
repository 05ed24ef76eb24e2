#include <algorithm>

#include "base/file_names.hpp"
#include "packs/pack_names.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {
namespace {

Item item_for_sprite(const Pack& pack, SpriteId sprite, const model::SceneRequest& request) {
  const SpriteInfo info = pack.sprite(sprite);
  Item item{std::string(pack.name(sprite)), request,
            packs::names_in(pack, Kind::layer, info.first_layer.index, info.layer_count)};
  item.scene.sprites = {item.name};
  if (request.layers.empty()) return item;
  std::erase_if(item.layers, [&](const std::string& layer) { return std::ranges::count(request.layers, layer) == 0; });
  item.scene.layers = item.layers;
  return item;
}

std::vector<Item> items_for_all_sprites(NamedPack source, const model::SceneRequest& request) {
  const std::vector<std::string> known = packs::names_in(source.pack, Kind::layer);
  for (const std::string& layer : request.layers) {
    if (std::ranges::count(known, layer) == 0) packs::refuse_name(source.file, "layer", layer, known);
  }
  std::vector<Item> items;
  for (SpriteId sprite{0}; sprite.index < source.pack.count(Kind::sprite); ++sprite.index) {
    Item item = item_for_sprite(source.pack, sprite, request);
    if (!item.layers.empty()) items.push_back(std::move(item));
  }
  if (items.empty()) throw Failure({.file = source.file, .cause = "it has no sprites"});
  return items;
}

Item named_item(NamedPack source, const model::SceneRequest& request) {
  const packs::Figure figure = packs::figure_of(source.pack, source.file, request);
  if (request.wants_character()) return {std::string(source.pack.name(figure.character()->body)), request};
  if (request.sprites.size() > 1) return {request.sprites.front(), request};
  Item item = item_for_sprite(source.pack, figure.sprites().front(), request);
  item.scene = request;
  return item;
}

}  // namespace

std::vector<Item> items_of(NamedPack source, const model::SceneRequest& request, const std::string& name,
                           const Path& folder) {
  std::vector<Item> items = request.wants_character() || !request.sprites.empty()
                                ? std::vector{named_item(source, request)}
                                : items_for_all_sprites(source, request);
  // What is wrong with the flags is said here once, and not for each item.
  const packs::Scene trial(source.pack, source.file, items.front().scene);
  if (!name.empty()) {
    if (items.size() > 1) throw UsageError("--name names one export; choose it with --sprite or --body");
    items.front().name = name;
  }
  std::vector<std::string> names;
  for (const Item& item : items) names.push_back(item.name);
  names = file_names_for(names, Slashes::make_folders);
  for (std::size_t item = 0; item < items.size(); ++item) items[item].stem = folder / path_of(names[item]);
  return items;
}

}  // namespace spritepipe::tools::exporting
