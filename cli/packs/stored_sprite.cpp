#include "packs/stored_sprite.hpp"

#include "packs/record_lists.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::packs {
namespace {

model::Slice stored_slice(const Pack& pack, const record::Slice& stored) {
  model::Slice slice{.name = std::string(pack.name(SliceId{stored.id})),
                     .user_data = owned_user_data(detail::user_data_at(pack, stored.user_data))};
  for (const auto& key : records_in<record::SliceKey>(pack, stored.keys)) {
    model::SliceKey& added = slice.keys.emplace_back(model::SliceKey{static_cast<int>(key.frame), key.bounds});
    if (key.center != Rect{}) added.center = key.center;
    if (key.has_pivot != 0) added.pivot = key.pivot;
  }
  return slice;
}

}  // namespace

model::UserData owned_user_data(const UserData& data) {
  return {std::string(data.text), std::string(data.properties), data.color};
}

model::Sprite stored_sprite(const Pack& pack, SpriteId id) {
  const auto& stored = detail::at<record::Sprite>(pack, id.index);
  const SpriteInfo info = pack.sprite(id);
  model::Sprite sprite{.name = std::string(pack.name(id)),
                       .canvas = info.canvas,
                       .pivot = {(info.pivot.x + stored.half_pivot * 0.5) / info.canvas.width,
                                 static_cast<double>(info.pivot.y) / info.canvas.height},
                       .user_data = owned_user_data(info.user_data)};
  for (std::uint32_t frame = 0; frame < info.frame_count; ++frame) sprite.durations.push_back(pack.duration(id, frame));
  for (const LayerId layer : layers_of(pack, {id}))
    sprite.layers.push_back(
        {.name = std::string(pack.name(layer)), .user_data = owned_user_data(pack.layer(layer).user_data)});
  for (const auto& note : records_in<record::Note>(pack, stored.notes)) {
    if (note.layer >= sprite.layers.size() || note.frame >= info.frame_count) continue;
    sprite.layers[note.layer].cels.push_back(
        {.frame = static_cast<int>(note.frame),
         .user_data = owned_user_data(detail::user_data_at(pack, note.user_data))});
  }
  for (ClipId clip = info.first_clip; clip != info.timeline; ++clip.index) {
    const ClipInfo tag = pack.clip(clip);
    sprite.clips.push_back({std::string(pack.name(clip)), static_cast<int>(tag.from), static_cast<int>(tag.to),
                            tag.direction, static_cast<int>(tag.repeat), owned_user_data(tag.user_data)});
  }
  for (const auto& slice : records_in<record::Slice>(pack, stored.slices))
    sprite.slices.push_back(stored_slice(pack, slice));
  return sprite;
}

std::vector<model::Cel> stored_cels(const Pack& pack, LayerId layer) {
  const SpriteId sprite = pack.layer(layer).sprite;
  const SpriteInfo info = pack.sprite(sprite);
  DrawList list(pack);
  std::vector<model::Cel> cels;
  for (std::uint32_t frame = 0; frame < info.frame_count; ++frame) {
    fill_with_frame(list, sprite, frame, layer);
    const Rect area = model::intersection(quad_bounds(list), {0, 0, info.canvas.width, info.canvas.height});
    if (area.width == 0) continue;
    cels.push_back(
        {static_cast<int>(frame), {area.x, area.y}, std::make_shared<const model::Image>(drawn_area(list, area))});
  }
  return cels;
}

std::vector<LayerId> layers_of(const Pack& pack, const std::vector<SpriteId>& sprites) {
  std::vector<LayerId> layers;
  for (const SpriteId sprite : sprites) {
    const record::Range range = detail::at<record::Sprite>(pack, sprite.index).layers;
    for (LayerId layer{range.first}; layer.index < range.end(); ++layer.index) layers.push_back(layer);
  }
  return layers;
}

Rect canvas_of(const Pack& pack, SpriteId sprite, bool mirrored) {
  const auto& stored = detail::at<record::Sprite>(pack, sprite.index);
  Rect canvas{-stored.pivot.x, -stored.pivot.y, stored.canvas.width, stored.canvas.height};
  // A pivot in the middle of a pixel moves the mirror image by one pixel.
  if (mirrored) canvas.x = static_cast<std::int32_t>(stored.half_pivot) - canvas.x - canvas.width;
  return canvas;
}

std::vector<LayerId> layers_on(const Pack& pack, SpriteId sprite, std::uint32_t frame) {
  const auto& stored = detail::at<record::Sprite>(pack, sprite.index);
  std::vector<LayerId> layers;
  for (std::uint32_t rank = 0; rank < stored.layers.count; ++rank)
    layers.push_back({stored.layers.first + detail::layer_at_rank(pack, stored, frame, rank)});
  return layers;
}

std::span<const Color> lut_row_of(const Pack& pack, LayerId layer) {
  const auto& stored = detail::at<record::Layer>(pack, layer.index);
  return pack.lut().subspan(stored.row, detail::at<record::Drawing>(pack, stored.drawing).palette_size);
}

void fill_with_frame(DrawList& list, SpriteId sprite, std::uint32_t frame, LayerId only) {
  const Point pivot = list.pack().sprite(sprite).pivot;
  list.clear();
  list.add(sprite, frame, {static_cast<float>(pivot.x), static_cast<float>(pivot.y)}, {.layer = only});
}

Rect quad_bounds(const DrawList& list) {
  Rect bounds{};
  for (const Quad& quad : list.quads())
    bounds = model::enclosing(bounds, {static_cast<int>(quad.x), static_cast<int>(quad.y), quad.width, quad.height});
  return bounds;
}

model::Image drawn_area(const DrawList& list, Rect area) {
  model::Image image(area.width, area.height);
  soft::draw(list, {image.pixels, {area.width, area.height}}, {static_cast<float>(area.x), static_cast<float>(area.y)});
  return image;
}

}  // namespace spritepipe::packs
