#include <algorithm>

#include "commands/export/exports.hpp"
#include "commands/pack_names.hpp"
#include "formats/file_names.hpp"

namespace spritepipe::commands::exporting {
namespace {

Item item_for_sprite(const Pack& pack, SpriteId sprite, const SceneFlags& typed) {
  const SpriteInfo info = pack.sprite(sprite);
  Item item{std::string(pack.name(sprite)), typed,
            names_in(pack, Kind::layer, info.first_layer.index, info.layer_count)};
  item.scene.sprites = {item.name};
  if (typed.layers.empty()) return item;
  std::erase_if(item.layers, [&](const std::string& layer) { return std::ranges::count(typed.layers, layer) == 0; });
  item.scene.layers = item.layers;
  return item;
}

std::vector<Item> items_for_all_sprites(Source source, const SceneFlags& typed) {
  const std::vector<std::string> known = names_in(source.pack, Kind::layer);
  for (const std::string& layer : typed.layers) {
    if (std::ranges::count(known, layer) == 0) refuse_name(source.file, "layer", layer, known);
  }
  std::vector<Item> items;
  for (SpriteId sprite{0}; sprite.index < source.pack.count(Kind::sprite); ++sprite.index) {
    Item item = item_for_sprite(source.pack, sprite, typed);
    if (!item.layers.empty()) items.push_back(std::move(item));
  }
  if (items.empty()) throw model::Failure({.file = source.file, .cause = "it has no sprites"});
  return items;
}

Item item_as_typed(Source source, const SceneFlags& typed) {
  if (typed.wants_character())
    return {std::string(source.pack.name(character_of(source.pack, source.file, typed).body)), typed};
  if (typed.sprites.size() > 1) return {typed.sprites.front(), typed};
  Item item =
      item_for_sprite(source.pack, named<SpriteId>(source.pack, source.file, "sprite", typed.sprites.front()), typed);
  item.scene = typed;
  return item;
}

}  // namespace

std::vector<Item> items_of(Source source, const SceneFlags& typed, const std::string& name, const formats::Path& folder,
                           model::Diagnostics& diagnostics) {
  std::vector<Item> items = typed.wants_character() || !typed.sprites.empty()
                                ? std::vector{item_as_typed(source, typed)}
                                : items_for_all_sprites(source, typed);
  // What is wrong with the flags is said here once, and not for each item.
  const Scene trial(source.pack, source.file, items.front().scene, diagnostics);
  if (!name.empty()) {
    if (items.size() > 1) throw UsageError("--name names one export; choose it with --sprite or --body");
    items.front().name = name;
  }
  std::vector<std::string> names;
  for (const Item& item : items) names.push_back(item.name);
  names = formats::file_names_for(names, formats::Slashes::make_folders);
  for (std::size_t item = 0; item < items.size(); ++item) items[item].stem = folder / formats::path_of(names[item]);
  return items;
}

}  // namespace spritepipe::commands::exporting
