#include <fmt/format.h>

#include <algorithm>

#include "model/project_names.hpp"
#include "packs/character_of.hpp"
#include "packs/pack_names.hpp"
#include "packs/scene.hpp"
#include "packs/stored_sprite.hpp"

namespace spritepipe::packs {
namespace {

std::vector<SpriteId> chosen_sprites(const Pack& pack, const std::string& file, const model::SceneRequest& request) {
  std::vector<SpriteId> sprites;
  for (const std::string& name : request.sprites) sprites.push_back(named<SpriteId>(pack, file, "sprite", name));
  if (!sprites.empty()) return sprites;
  if (pack.count(Kind::sprite) == 1) return {SpriteId{0}};
  if (pack.count(Kind::sprite) == 0) throw Failure({.file = file, .cause = "it has no sprites"});
  std::string choice = fmt::format("--sprite {}", pack.name(SpriteId{0}));
  if (pack.count(Kind::body) > 0) choice += fmt::format(" or --body {}", pack.name(BodyId{0}));
  throw UsageError(fmt::format("{} has {} sprites; choose one, as with {}", file, pack.count(Kind::sprite), choice));
}

}  // namespace

Figure figure_of(const Pack& pack, const std::string& file, const model::SceneRequest& request, Palettes* palettes) {
  Figure figure(pack);
  request.wants_character() ? figure.show(character_of(pack, file, request, palettes))
                            : figure.show(chosen_sprites(pack, file, request));
  std::vector<std::string> known_layers;
  for (const LayerId layer : layers_of(pack, figure.sprites())) {
    known_layers.emplace_back(pack.name(layer));
    figure.set_shown(layer, request.layers.empty() || std::ranges::count(request.layers, pack.name(layer)) > 0);
  }
  for (const std::string& name : request.layers) {
    if (std::ranges::count(known_layers, name) == 0) refuse_name(file, "layer", name, known_layers);
  }
  return figure;
}

}  // namespace spritepipe::packs
