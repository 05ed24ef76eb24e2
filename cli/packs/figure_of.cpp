#include <fmt/core.h>

#include <algorithm>

#include "model/project_names.hpp"
#include "packs/pack_names.hpp"
#include "packs/scene.hpp"
#include "packs/stored_sprite.hpp"

namespace spritepipe::packs {
namespace {

std::pair<std::string, std::string> split_at_equals(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string::npos) return {text, {}};
  return {text.substr(0, equals), text.substr(equals + 1)};
}

void require_dressed(Status status, const std::string& file, std::string_view flag, const std::string& value) {
  if (status == Status::ok) return;
  throw Failure({.file = file, .cause = fmt::format("{} {}: {}", flag, value, describe(status))});
}

// The variant's own name will do where only one ramp has such a variant.
PaletteId palette_called(const Pack& pack, const std::string& file, const std::string& name) {
  std::vector<std::string> variants = names_in(pack, Kind::palette);
  std::erase_if(variants, [&](const std::string& full) { return !full.ends_with("/" + name); });
  return named<PaletteId>(pack, file, "palette",
                          variants.size() == 1 && !pack.find<PaletteId>(name) ? variants[0] : name);
}

void put_on(const Pack& pack, const std::string& file, const std::string& request, Character& character) {
  const auto [name, palette_name] = split_at_equals(request);
  const PaletteId palette = palette_name.empty() ? PaletteId{} : palette_called(pack, file, palette_name);
  const PartId part = pack.find<PartId>(name);
  const SetId set = pack.find<SetId>(name);
  if (!part && !set && pack.find<SpriteId>(name)) {
    throw Failure({.file = file,
                   .cause = fmt::format("\"{}\" is a sprite but no part, because its path names no slot", name),
                   .hint = "add its folder to the body's \"slots\", or give it a \"slot\" under \"parts\""});
  }
  if (!part && !set) {
    std::vector<std::string> known = names_in(pack, Kind::part);
    for (std::string& other : names_in(pack, Kind::set)) known.push_back(std::move(other));
    refuse_name(file, "part or set", name, known);
  }
  require_dressed(part ? wear(pack, character, part, palette) : wear_set(pack, character, set, palette), file, "--wear",
                  request);
}

void apply_dye(const Pack& pack, const std::string& file, const std::string& request, Character& character) {
  const auto [ramp_name, variant] = split_at_equals(request);
  if (variant.empty()) throw UsageError(fmt::format("--dye: \"{}\" is not of the form RAMP=VARIANT", request));
  const auto ramp = named<RampId>(pack, file, "ramp", ramp_name);
  const auto palette = named<PaletteId>(pack, file, "palette", ramp_name + "/" + variant);
  require_dressed(dye(pack, character, ramp, palette), file, "--dye", request);
}

Character character_of(const Pack& pack, const std::string& file, const model::SceneRequest& request) {
  if (!request.sprites.empty() || !request.layers.empty() || !request.palettes.empty()) {
    throw UsageError(
        "--sprite, --layer and --palette show sprites; a character takes --body, --wear, --dye and --facing");
  }
  if (pack.count(Kind::body) == 0) {
    throw Failure({.file = file,
                   .cause = "it has no body to make a character from",
                   .hint = "bodies come from a project file, which `spritepipe init` writes"});
  }
  const BodyId body = request.body.empty() ? BodyId{0} : named<BodyId>(pack, file, "body", request.body);
  Result<Character> character = make_character(pack, body);
  if (!character) throw Failure({.file = file, .cause = character.error().message()});
  for (const std::string& part : request.wear) put_on(pack, file, part, *character);
  for (const std::string& ramp : request.dyes) apply_dye(pack, file, ramp, *character);
  const std::vector<std::string>& facings = model::facing_words();
  if (const auto found = std::find(facings.begin(), facings.end(), request.facing); found != facings.end())
    face(pack, *character, static_cast<Facing>(found - facings.begin()));
  return *character;
}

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

Figure figure_of(const Pack& pack, const std::string& file, const model::SceneRequest& request) {
  Figure figure(pack);
  request.wants_character() ? figure.show(character_of(pack, file, request))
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
