// A wardrobe is declared by its names alone. In a path, the first component that is a slot's name is where the part is
// worn; a last one that is a slot's name is where this file is drawn; and a file may be named for the clip that it is.
// So "top/plate/sleeve/walk.png" is the clip walk of the part "top/plate", worn in the slot top and drawn at the slot
// sleeve. A layer's name, or its groups' names, are read in the same way.

#include "bake/project/wardrobe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/nearest_name.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

using Components = std::vector<std::string>;

std::string joined_path(const Components& path) {
  std::string name;
  for (const std::string& component : path) name += (name.empty() ? "" : "/") + component;
  return name;
}

// What a name such as "top/plate/sleeve/walk" says: slot, part, and optionally a place to draw at and a clip.
struct PathMeaning {
  std::optional<std::uint32_t> slot;
  std::optional<std::uint32_t> place;
  std::string part;
  std::string sheet;
  std::string clip;
};

PathMeaning meaning_of_path(const Rig& rig, Components path) {
  PathMeaning meaning;
  meaning.sheet = joined_path(path);
  const auto home = std::ranges::find_if(path, [&](const std::string& name) { return rig.place_of(name).has_value(); });
  if (home != path.end()) meaning.slot = rig.place_of(*home);
  meaning.place = meaning.slot;
  const bool goes_past_part_name = path.end() - home > 2;
  if (goes_past_part_name && rig.place_of(path.back())) {
    meaning.place = rig.place_of(path.back());
    path.pop_back();
  }
  meaning.part = joined_path(path);
  return meaning;
}

PathMeaning meaning_of_sprite(const Rig& rig, const model::Sprite& sprite) {
  Components path = model::split_at(sprite.name, '/');
  const std::string stem = path.back();
  const bool one_clip = sprite.clips.empty() || (sprite.clips.size() == 1 && sprite.clips[0].name == stem);
  const bool named_for_clip = one_clip && rig.find_clip(stem) != nullptr;
  if (named_for_clip && path.size() > 1) path.pop_back();
  PathMeaning meaning = meaning_of_path(rig, path);
  if (named_for_clip) meaning.clip = stem;
  return meaning;
}

// "hair/long/walk", whose clips are the facings of "walk", is one animation of the part "hair/long". It stays a part
// by itself where it can be one: when the body has no other animation, or a rule excuses the clips that it lacks.
bool is_one_animation_of_a_part(const Rig& rig, const model::Sprite& sprite, const model::PartRules& rules) {
  const std::string stem = model::last_component(sprite.name);
  const auto is_of_stem = [&](const auto& clip) {
    const std::optional<model::FacedAnimation> faced = model::split_facing(clip.name);
    return faced && faced->animation == stem;
  };
  if (sprite.clips.empty() || !std::ranges::all_of(sprite.clips, is_of_stem)) return false;
  const auto excuses = [](const model::PartRule& rule) {
    return rule.missing_clip.value_or(model::Mismatch::error) != model::Mismatch::error;
  };
  return !std::ranges::all_of(rig.clips, is_of_stem) && std::ranges::none_of(rules.matching(sprite.name), excuses);
}

// A layer "hair/short", or "short" in a group "hair", is a wearable of its own. The group "body" only tidies.
std::optional<PathMeaning> wearable_layer(const Rig& rig, const model::Layer& layer) {
  Components path = model::split_at(layer.name, '/');
  const auto group =
      std::ranges::find_if(layer.path, [&](const std::string& name) { return name != "body" && rig.place_of(name); });
  const std::ptrdiff_t depth = layer.path.end() - group;
  if (depth > 2 || (depth == 2 && !rig.place_of(layer.path.back()))) path.assign(group, layer.path.end());
  if (path.size() < 2 || !rig.place_of(path.front())) return std::nullopt;
  return meaning_of_path(rig, path);
}

class PartFinder {
 public:
  PartFinder(const Rig& rig, const IndexedSprites& sprites) : rig_(rig), sprites_(sprites) {}

  void add_own_layers(const BodyArt& art, std::uint32_t id) {
    const model::Sprite& sprite = sprites_[id]->sprite;
    const std::vector<std::uint32_t> places = places_of_body_layers(rig_, art.body, sprite);
    for (std::uint32_t layer = 0; layer < places.size(); ++layer) {
      if (wearable_layer(rig_, sprite.layers[layer])) continue;
      PathMeaning meaning = meaning_of_sprite(rig_, sprite);
      meaning.part = art.body.name.text + "/" + rig_.slots[places[layer]];
      meaning.sheet = meaning.part;
      add(meaning, places[layer], id, {layer, places[layer]}).owner = art.body.name.text;
    }
  }

  void add_wearable_layers(std::uint32_t id) {
    const model::Sprite& sprite = sprites_[id]->sprite;
    for (std::uint32_t layer = 0; layer < sprite.layers.size(); ++layer) {
      std::optional<PathMeaning> meaning = wearable_layer(rig_, sprite.layers[layer]);
      if (!meaning || !meaning->slot || !meaning->place) continue;
      meaning->clip = meaning_of_sprite(rig_, sprite).clip;
      add(*meaning, *meaning->slot, id, {layer, *meaning->place});
    }
  }

  // The file as one part or, when nothing says which slot it is for, those of its layers that name one.
  void add_wearables(std::uint32_t id, const model::PartRules& rules) {
    const model::Sprite& sprite = sprites_[id]->sprite;
    PathMeaning meaning = meaning_of_sprite(rig_, sprite);
    if (Components path = model::split_at(sprite.name, '/');
        path.size() > 1 && is_one_animation_of_a_part(rig_, sprite, rules)) {
      path.pop_back();
      meaning = meaning_of_path(rig_, path);
    }
    for (const model::PartRule& rule : rules.matching(meaning.part)) {
      if (!rule.slot || !rig_.place_of(rule.slot->text)) continue;
      if (meaning.place == meaning.slot) meaning.place.reset();
      meaning.slot = rig_.place_of(rule.slot->text);
    }
    if (!meaning.slot) return add_wearable_layers(id);
    const std::uint32_t slot = *meaning.slot;
    for (std::uint32_t layer = 0; layer < sprite.layers.size(); ++layer) {
      // The one layer of a plain picture may be named as its file, which says nothing new.
      const std::string& name = sprite.layers[layer].name;
      const bool plain = sprite.layers.size() == 1 && name == model::last_component(sprite.name);
      const std::uint32_t usual = meaning.place.value_or(slot);
      add(meaning, slot, id, {layer, plain ? usual : rig_.place_of(name).value_or(usual)});
    }
  }

  std::vector<PartArt> take() { return std::move(parts_); }

 private:
  PartArt& add(const PathMeaning& meaning, std::uint32_t slot, std::uint32_t sprite, PlacedLayer layer) {
    const auto [entry, added] = numbers_.try_emplace(meaning.part, parts_.size());
    if (added) parts_.push_back({meaning.part, slot});
    PartArt& art = parts_[entry->second];
    if (art.files.empty() || art.files.back().sprite != sprite) {
      art.files.push_back({sprite, meaning.sheet, meaning.clip});
    }
    art.files.back().layers.push_back(layer);
    return art;
  }

  const Rig& rig_;
  const IndexedSprites& sprites_;
  std::vector<PartArt> parts_;
  std::map<std::string, std::size_t> numbers_;
};

// A body that is one choice in a slot's folder, such as "body/tanned", can be worn by that name as well.
bool is_one_choice(const Rig& rig, const BodyArt& art, const model::Sprite& sprite) {
  const Components path = model::split_at(sprite.name, '/');
  const auto is_slot = [&](const std::string& name) { return rig.place_of(name).has_value(); };
  return art.sprites.size() == 1 && path.front() != art.body.name.text &&
         std::any_of(path.begin(), path.end() - 1, is_slot);
}

}  // namespace

std::vector<std::string> slots_from_layers(const BodyArt& art, const IndexedSprites& sprites) {
  std::vector<std::string> slots;
  for (const std::uint32_t id : art.sprites) {
    for (const model::Layer& layer : sprites[id]->sprite.layers) {
      const std::string slot = layer.name.substr(0, layer.name.find('/'));
      if (!contains(slots, slot)) slots.push_back(slot);
    }
  }
  return slots;
}

std::vector<std::uint32_t> places_of_body_layers(const Rig& rig, const model::Body& body, const model::Sprite& sprite) {
  std::optional<std::uint32_t> usual = meaning_of_sprite(rig, sprite).place;
  if (!usual) usual = rig.place_of("body");
  std::vector<std::uint32_t> places;
  for (const model::Layer& layer : sprite.layers) {
    const std::optional<PathMeaning> wearable = wearable_layer(rig, layer);
    std::optional<std::uint32_t> place = wearable ? wearable->place : rig.place_of(layer.name);
    if (!place) place = usual;
    if (!place) {
      throw Failure(body.name.origin.says(
          fmt::format("the layer \"{}\" of {} is named for no slot", layer.name, sprite.file),
          nearest_name_hint(layer.name, rig.slots) + " (a slot named \"body\" takes all such layers)"));
    }
    places.push_back(*place);
  }
  return places;
}

std::vector<PartArt> find_parts(const Rig& rig, const std::vector<BodyArt>& bodies,
                                const std::vector<std::size_t>& candidates, const model::PartRules& rules,
                                const IndexedSprites& sprites) {
  PartFinder finder(rig, sprites);
  std::map<std::uint32_t, bool> body_files;  // Whether each is a wearable too.
  for (const BodyArt& art : bodies) {
    for (const std::uint32_t id : art.sprites) {
      finder.add_own_layers(art, id);
      body_files[id] = is_one_choice(rig, art, sprites[id]->sprite);
    }
  }
  for (const auto& [id, wearable] : body_files) {
    if (wearable) finder.add_wearables(id, rules);
    if (!wearable) finder.add_wearable_layers(id);
  }
  for (const std::size_t candidate : candidates) {
    const auto id = static_cast<std::uint32_t>(candidate);
    if (!body_files.contains(id)) finder.add_wearables(id, rules);
  }
  return finder.take();
}

}  // namespace spritepipe::bake
