// What a sheet's JSON says besides its pixels. A stack or a character is exported as one layer, so the slices and the
// cels' notes of all that it shows are merged, frame by frame.

#include <algorithm>

#include "packs/stored_sprite.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {
namespace {

/// Where one frame of the export comes from.
struct FrameSource {
  std::vector<SpriteId> sprites;  ///< Bottom to top.
  std::uint32_t frame = 0;
  bool mirrored = false;
};

std::vector<FrameSource> frame_sources(packs::Scene& scene) {
  std::vector<FrameSource> frames;
  for (std::size_t picture = 0; picture < scene.durations().size(); ++picture) {
    const packs::Figure& figure = scene.figure(picture);
    const std::uint32_t frame = figure.playhead().frame;
    if (frame >= figure.pack().sprite(figure.leading_sprite()).frame_count) break;
    const std::vector<SpriteId> body{figure.leading_sprite()};
    frames.push_back({figure.character() != nullptr ? body : figure.sprites(), frame, figure.mirrored()});
  }
  return frames;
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
std::vector<model::Slice> followed_slices(const Pack& pack, const std::vector<FrameSource>& frames, Point pivot) {
  std::vector<model::Slice> slices;
  for (SliceId id{0}; id.index < pack.count(Kind::slice); ++id.index) {
    model::Slice slice{std::string(pack.name(id))};
    model::SliceKey last;
    for (int frame = 0; const FrameSource& from : frames) {
      std::optional<SliceInfo> info;
      for (const SpriteId sprite : from.sprites) {
        if (!info) info = pack.slice(sprite, id, from.frame, from.mirrored);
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

// Events are lines of a cel's text, so the texts of all layers are kept.
model::Layer merged_notes(const Pack& pack, const std::vector<FrameSource>& frames,
                          const std::vector<std::string>& only) {
  model::Layer flat{only.size() == 1 ? only.front() : flat_layer};
  for (int frame = 0; const FrameSource& from : frames) {
    model::Cel cel{frame++};
    model::UserData& merged = cel.user_data;
    for (const LayerId layer : packs::layers_of(pack, from.sprites)) {
      if (!only.empty() && std::ranges::count(only, pack.name(layer)) == 0) continue;
      if (only.size() == 1) flat.user_data = packs::owned_user_data(pack.layer(layer).user_data);
      const UserData note = pack.cel_user_data(layer, from.frame);
      if (!note.text.empty()) merged.text.append(merged.text.empty() ? "" : "\n").append(note.text);
      if (!note.properties.empty()) merged.properties = note.properties;
      if (note.color.a != 0) merged.color = note.color;
    }
    if (merged != model::UserData{}) flat.cels.push_back(std::move(cel));
  }
  return flat;
}

}  // namespace

model::Sprite flat_sprite(const Pack& pack, const Item& item, packs::Scene& scene) {
  const std::vector<FrameSource> frames = frame_sources(scene);
  model::Sprite sprite;
  if (item.layers.empty()) {
    sprite = {.canvas = scene.canvas(),
              .pivot = {static_cast<double>(scene.pivot().x) / scene.canvas().width,
                        static_cast<double>(scene.pivot().y) / scene.canvas().height},
              .durations = scene.durations(),
              .clips = scene.clips(),
              .slices = followed_slices(pack, frames, scene.pivot())};
  } else {
    sprite = packs::stored_sprite(pack, frames.front().sprites.front());
  }
  sprite.layers = {merged_notes(pack, frames, item.layers)};
  return sprite;
}

}  // namespace spritepipe::tools::exporting
