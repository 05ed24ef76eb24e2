#include "bake/sprites.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/diagnostics.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake {
namespace {

// In half pixels, so that the middle of an odd-width canvas is exact.
std::int32_t half_pixels(const model::Sprite& sprite, double fraction, int side) {
  const double halves = std::round(2 * fraction * side);
  if (std::abs(halves) <= record::max_coordinate) return static_cast<std::int32_t>(halves);
  throw Failure({.file = sprite.file,
                 .cause = fmt::format("the pivot {},{} is too far from the canvas", sprite.pivot.x, sprite.pivot.y),
                 .hint = "a pivot is given in fractions of the canvas: 0.5,1 is the bottom centre"});
}

record::SliceKey slice_key_record(const model::Sprite& sprite, const model::Slice& slice, const model::SliceKey& key) {
  const Rect center = key.center.value_or(Rect{});
  const Point pivot = key.pivot.value_or(Point{});
  for (const std::int32_t value : {key.bounds.x, key.bounds.y, key.bounds.width, key.bounds.height, center.x, center.y,
                                   center.width, center.height, pivot.x, pivot.y}) {
    if (value >= -record::max_coordinate && value <= record::max_coordinate) continue;
    throw Failure({.file = sprite.file,
                   .place = fmt::format("slice \"{}\", frame {}", slice.name, key.frame),
                   .cause = fmt::format("{} is past the limit of {} pixels", value, record::max_coordinate)});
  }
  return {static_cast<std::uint32_t>(std::max(key.frame, 0)), key.bounds, center, pivot, key.pivot ? 1U : 0U};
}

record::Range add_slices(const model::Sprite& sprite, PackBuilder& builder) {
  return builder.add_shared(mapped(sprite.slices, [&](const model::Slice& slice) {
    auto keys = mapped(slice.keys, [&](const model::SliceKey& key) { return slice_key_record(sprite, slice, key); });
    std::ranges::stable_sort(keys, {}, &record::SliceKey::frame);
    return record::Slice{builder.name_id<record::SliceName>(slice.name), builder.add_shared(keys),
                         builder.add_user_data(slice.user_data)};
  }));
}

record::Range add_notes(const model::Sprite& sprite, PackBuilder& builder) {
  std::vector<record::Note> notes;
  for (std::uint32_t layer = 0; layer < sprite.layers.size(); ++layer) {
    for (const model::Cel& cel : sprite.layers[layer].cels) {
      notes.push_back({layer, static_cast<std::uint32_t>(cel.frame), builder.add_user_data(cel.user_data)});
    }
  }
  return builder.add_shared(notes);
}

std::uint32_t add_layer_order(const model::Sprite& sprite, PackBuilder& builder) {
  std::vector<record::LayerOrder> order;
  for (const std::vector<int>& frame : sprite.layer_order) {
    for (const int layer : frame) order.push_back({static_cast<std::uint16_t>(layer)});
  }
  return order.empty() ? record::none : builder.add_shared(order).first;
}

// An index map is stored as its raw values, and a nameless palette turns each into its colour. So two entries stay
// apart even where this palette gives them one colour.
std::uint32_t add_base_palette(const model::Sprite& sprite, PackBuilder& builder) {
  std::vector<record::Swap> swaps;
  for (std::size_t index = 0; index < std::min<std::size_t>(sprite.index_palette.size(), 256); ++index) {
    swaps.push_back({{static_cast<std::uint8_t>(index), 0, 0, 255}, sprite.index_palette[index]});
  }
  return swaps.empty() ? record::none
                       : builder.add_shared(std::vector{record::Palette{.swaps = builder.add_shared(swaps)}}).first;
}

}  // namespace

void add_sprite(const model::Sprite& sprite, std::span<const LayerStorage> layers, ClipWriter& clips,
                PackBuilder& builder) {
  if (sprite.durations.empty() || sprite.durations.size() > record::max_frames) {
    throw Failure(
        {.file = sprite.file,
         .cause = fmt::format("it has {} frames; a sprite has 1 to {}", sprite.durations.size(), record::max_frames)});
  }
  const std::uint32_t index = builder.count<record::Sprite>();
  std::vector<record::Layer> layer_records;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    layer_records.push_back({builder.intern(sprite.layers[layer].name), index, layers[layer].drawing, layers[layer].row,
                             builder.add_user_data(sprite.layers[layer].user_data)});
  }
  const std::int32_t axis = half_pixels(sprite, sprite.pivot.x, sprite.canvas.width);
  builder.add(record::Sprite{.name = builder.intern(sprite.name),
                             .canvas = sprite.canvas,
                             .pivot = {axis >> 1, half_pixels(sprite, sprite.pivot.y, sprite.canvas.height) >> 1},
                             .half_pivot = static_cast<std::uint32_t>(axis & 1),
                             .frame_count = static_cast<std::uint32_t>(sprite.frame_count()),
                             .layers = builder.add_all(layer_records),
                             .clips = clips.add_clips(sprite, index),
                             .slices = add_slices(sprite, builder),
                             .notes = add_notes(sprite, builder),
                             .layer_order = add_layer_order(sprite, builder),
                             .base_palette = add_base_palette(sprite, builder),
                             .user_data = builder.add_user_data(sprite.user_data)});
}

}  // namespace spritepipe::bake
