#include <algorithm>
#include <map>

#include "packs/stored_sprite.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {
namespace {

/// Where one frame of the export comes from.
struct Origin {
  std::vector<SpriteId> sprites;  ///< Bottom to top.
  std::uint32_t frame = 0;
  bool mirrored = false;
};

std::vector<Origin> origins_of(Source source, const Item& item, const packs::Scene& scene) {
  const Pack& pack = source.pack;
  std::vector<Origin> origins;
  if (!item.scene.wants_character()) {
    std::vector<SpriteId> stack(item.scene.sprites.size());
    std::ranges::transform(item.scene.sprites, stack.begin(),
                           [&](const auto& name) { return pack.find<SpriteId>(name); });
    for (std::uint32_t frame = 0; frame < pack.sprite(stack[0]).frame_count; ++frame) origins.push_back({stack, frame});
    return origins;
  }
  const Character character = packs::character_of(pack, source.file, item.scene);
  for (const model::Clip& animation : scene.clips()) {
    const FacedClip faced = clip_of(pack, character.body, animation.name, character.facing);
    const ClipInfo info = pack.clip(faced.clip);
    for (std::uint32_t frame = info.from; frame <= info.to; ++frame)
      origins.push_back({{info.sprite}, frame, faced.mirrored});
  }
  return origins;
}

model::SliceKey key_of(const std::optional<SliceInfo>& slice, Point pivot) {
  if (!slice) return {};
  const auto [x, y, width, height] = slice->bounds;
  model::SliceKey key{.bounds = {x + pivot.x, y + pivot.y, width, height},
                      .pivot = Point{slice->point.x - x, slice->point.y - y}};
  const Rect center = slice->center;
  if (center.width > 0) key.center = Rect{center.x - x, center.y - y, center.width, center.height};
  return key;
}

// A key of size zero ends a slice, as in Aseprite.
std::vector<model::Slice> followed_slices(const Pack& pack, const std::vector<Origin>& origins, Point pivot) {
  std::vector<model::Slice> slices;
  for (SliceId id{0}; id.index < pack.count(Kind::slice); ++id.index) {
    model::Slice slice{std::string(pack.name(id))};
    model::SliceKey last;
    for (int frame = 0; const Origin& origin : origins) {
      std::optional<SliceInfo> info;
      for (const SpriteId sprite : origin.sprites) {
        if (!info) info = pack.slice(sprite, id, origin.frame, origin.mirrored);
      }
      model::SliceKey key = key_of(info, pivot);
      key.frame = frame++;
      if (info) slice.user_data = packs::owned_user_data(info->user_data);
      if (key.bounds == last.bounds && key.center == last.center && key.pivot == last.pivot) continue;
      last = slice.keys.emplace_back(key);
    }
    if (!slice.keys.empty()) slices.push_back(std::move(slice));
  }
  return slices;
}

std::vector<LayerId> layers_of(const Pack& pack, const std::vector<SpriteId>& sprites) {
  std::vector<LayerId> layers;
  for (const SpriteId sprite : sprites) {
    const SpriteInfo info = pack.sprite(sprite);
    for (std::uint32_t place = 0; place < info.layer_count; ++place) layers.push_back({info.first_layer.index + place});
  }
  return layers;
}

// Events are lines of a cel's text, so the texts of all layers are kept.
model::Layer merged_notes(const Pack& pack, const std::vector<Origin>& origins, const std::vector<std::string>& only) {
  model::Layer flat{only.size() == 1 ? only.front() : flat_layer};
  for (int frame = 0; const Origin& origin : origins) {
    model::Cel cel{frame++};
    model::UserData& merged = cel.user_data;
    for (const LayerId layer : layers_of(pack, origin.sprites)) {
      if (!only.empty() && std::ranges::count(only, pack.name(layer)) == 0) continue;
      if (only.size() == 1) flat.user_data = packs::owned_user_data(pack.layer(layer).user_data);
      const UserData note = pack.cel_user_data(layer, origin.frame);
      if (!note.text.empty()) merged.text.append(merged.text.empty() ? "" : "\n").append(note.text);
      if (!note.properties.empty()) merged.properties = note.properties;
      if (note.color.a != 0) merged.color = note.color;
    }
    if (merged != model::UserData{}) flat.cels.push_back(std::move(cel));
  }
  return flat;
}

}  // namespace

model::Sprite flat_sprite(Source source, const Item& item, const packs::Scene& scene) {
  const std::vector<Origin> origins = origins_of(source, item, scene);
  model::Sprite sprite;
  if (item.layers.empty()) {
    sprite = {.canvas = scene.canvas(),
              .pivot = {static_cast<double>(scene.pivot().x) / scene.canvas().width,
                        static_cast<double>(scene.pivot().y) / scene.canvas().height},
              .durations = scene.durations(),
              .clips = scene.clips(),
              .slices = followed_slices(source.pack, origins, scene.pivot())};
  } else {
    sprite = packs::stored_sprite(source.pack, origins.front().sprites.front());
  }
  sprite.layers = {merged_notes(source.pack, origins, item.layers)};
  return sprite;
}

}  // namespace spritepipe::tools::exporting
