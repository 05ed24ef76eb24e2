#include <fmt/format.h>

#include <algorithm>

#include "base/file_names.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"
#include "packs/pack_names.hpp"
#include "packs/wardrobe.hpp"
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
  if (contains(packs::outfit_names(source.pack), request.outfit)) return {request.outfit, request};
  if (request.wants_character()) return {std::string(source.pack.name(figure.character()->body)), request};
  if (request.sprites.size() > 1) return {request.sprites.front(), request};
  Item item = item_for_sprite(source.pack, figure.sprites().front(), request);
  item.scene = request;
  return item;
}

std::vector<Item> items_for_outfits(NamedPack source, const Choice& choice) {
  if (!choice.scene.outfit.empty() || choice.scene.random || choice.scene.bare)
    throw UsageError("--outfits goes without --outfit, --random and --bare");
  const std::vector<std::string> known = packs::outfit_names(source.pack);
  const auto pattern_of = [&](const std::string& text) { return Name{text, {.file = source.file}}; };
  return mapped(model::select_names(mapped(choice.outfits, pattern_of), known, "outfit"), [&](std::size_t outfit) {
    Item item{known[outfit], choice.scene};
    item.scene.outfit = known[outfit];
    return item;
  });
}

std::vector<Item> items_for_random_outfits(NamedPack source, const Choice& choice) {
  const std::int64_t first = choice.scene.random.value_or(-1);
  if (first < 0 || first > INT64_MAX - choice.count)
    throw UsageError("--count needs --random, with room for its seeds");
  const Item usual = named_item(source, choice.scene);
  std::vector<Item> items(choice.count, usual);
  for (std::int64_t seed = first; Item & item : items) {
    item.name = fmt::format("{}_{}", choice.name.empty() ? usual.name : choice.name, seed);
    item.scene.random = seed++;
  }
  return items;
}

std::vector<Item> chosen_items(NamedPack source, const Choice& choice) {
  if (!choice.outfits.empty()) return items_for_outfits(source, choice);
  if (choice.count > 1) return items_for_random_outfits(source, choice);
  if (choice.scene.wants_character() || !choice.scene.sprites.empty()) return {named_item(source, choice.scene)};
  return items_for_all_sprites(source, choice.scene);
}

}  // namespace

std::vector<Item> items_of(NamedPack source, const Choice& choice, const Path& folder) {
  std::vector<Item> items = chosen_items(source, choice);
  if (items.empty()) throw Failure({.file = source.file, .cause = "the patterns leave no outfit to export"});
  // What is wrong with the flags is said here once, and not for each item.
  const packs::Scene trial(source.pack, source.file, items.front().scene);
  if (!choice.name.empty() && choice.count == 1) {
    if (items.size() > 1) throw UsageError("--name names one export; choose it with --sprite or --body");
    items.front().name = choice.name;
  }
  std::vector<std::string> names;
  for (const Item& item : items) names.push_back(item.name);
  names = file_names_for(names, Slashes::make_folders);
  for (std::size_t item = 0; item < items.size(); ++item) items[item].stem = folder / path_of(names[item]);
  return items;
}

}  // namespace spritepipe::tools::exporting
