// Makes one sprite of the files that hold an item's animations, so that a character draws one layer for the item
// however many files it came in, and a colour of it is one LUT row and not one for each animation.
#include "bake/wardrobe/stitch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>
#include <string>

#include "bake/shape_pairs.hpp"
#include "base/content_hash.hpp"
#include "base/diagnostics.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake {
namespace {

std::vector<model::Layer> layers_of_all(const std::vector<const model::Sprite*>& files) {
  const auto has_one_layer = [](const model::Sprite* file) { return file->layers.size() == 1; };
  if (std::ranges::all_of(files, has_one_layer)) return {{.name = "image"}};
  std::vector<model::Layer> layers;
  for (const model::Sprite* file : files) {
    // A layer that earlier files lack goes just above the one that lies beneath it here.
    auto next = layers.begin();
    for (const model::Layer& layer : file->layers) {
      auto known = std::ranges::find(layers, layer.name, &model::Layer::name);
      if (known == layers.end())
        known = layers.insert(next, {.name = layer.name, .user_data = layer.user_data, .path = layer.path});
      next = known + 1;
    }
  }
  return layers;
}

void lay_out_canvas(const std::vector<const model::Sprite*>& files, StitchedSprite& stitched) {
  Rect around{};  // From the pivot.
  for (const model::Sprite* file : files) {
    const Point pivot = pivot_pixel(*file);
    const Rect canvas{-pivot.x, -pivot.y, file->canvas.width, file->canvas.height};
    around = around.width == 0 ? canvas : model::enclosing(around, canvas);
  }
  int frame = 0;
  for (const model::Sprite* file : files) {
    stitched.seams.push_back({frame, {-around.x - pivot_pixel(*file).x, -around.y - pivot_pixel(*file).y}});
    frame += file->frame_count();
  }
  const model::Sprite& first = *files.front();
  const Point corner = stitched.seams.front().corner;
  stitched.sprite.canvas = {around.width, around.height};
  stitched.sprite.pivot = {(first.pivot.x * first.canvas.width + corner.x) / around.width,
                           (first.pivot.y * first.canvas.height + corner.y) / around.height};
}

// A key holds until the next, so an empty one ends each slice where its file does.
void add_file_slices(const model::Sprite& file, Seam seam, bool is_last, model::Sprite& whole) {
  for (const model::Slice& slice : file.slices) {
    auto known = std::ranges::find(whole.slices, slice.name, &model::Slice::name);
    if (known == whole.slices.end())
      known = whole.slices.insert(known, {.name = slice.name, .user_data = slice.user_data});
    for (model::SliceKey key : slice.keys) {
      if (key.frame >= file.frame_count()) continue;
      key.frame += seam.first_frame;
      key.bounds.x += seam.corner.x;
      key.bounds.y += seam.corner.y;
      if (!known->keys.empty() && known->keys.back().frame == key.frame) known->keys.pop_back();
      known->keys.push_back(key);
    }
    if (!is_last) known->keys.push_back({seam.first_frame + file.frame_count()});
  }
}

// The file's z-indices reorder its own layers among the places that they take in the whole.
void add_file_layers(const model::Sprite& file, Seam seam, bool keeps_orders, model::Sprite& whole) {
  std::vector<int> in_whole(file.layers.size());
  for (std::size_t layer = 0; layer < whole.layers.size(); ++layer) {
    const std::optional<std::size_t> own = layer_for(file, whole, layer);
    if (!own) continue;
    in_whole[*own] = static_cast<int>(layer);
    for (model::Cel note : file.layers[*own].cels) {
      note.frame += seam.first_frame;
      whole.layers[layer].cels.push_back(std::move(note));
    }
  }
  std::vector<int> taken = in_whole;
  std::ranges::sort(taken);
  for (int frame = 0; keeps_orders && frame < file.frame_count(); ++frame) {
    std::vector<int>& order = whole.layer_order.emplace_back(whole.layers.size());
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t rank = 0; rank < taken.size(); ++rank) {
      order[taken[rank]] = in_whole[file.layer_order.empty() ? rank : file.layer_order[frame][rank]];
    }
  }
}

// The colours of all patches as one row, and for each patch the new index of each of its own. Colours stay numbered by
// first use, so the stitched drawings of two copies are equal just when one is a recolour of the other.
struct JointRow {
  std::vector<Color> row{Color{}};
  std::vector<std::vector<std::uint16_t>> indices{};
};

std::optional<JointRow> joint_row(const std::vector<LayerStitcher::Patch>& patches) {
  constexpr std::size_t most_entries = 256;
  JointRow joint;
  for (const LayerStitcher::Patch& patch : patches) {
    if (!is_narrow(*patch.layer->drawing)) return std::nullopt;
    std::vector<std::uint16_t>& indices = joint.indices.emplace_back();
    for (const Color color : patch.layer->row) {
      const auto known = std::ranges::find(joint.row, color);
      indices.push_back(static_cast<std::uint16_t>(known - joint.row.begin()));
      if (known == joint.row.end()) joint.row.push_back(color);
    }
    if (joint.row.size() > most_entries) return std::nullopt;
  }
  return joint;
}

// With no joint row, each patch keeps its own palettes, which lie end to end.
IndexedLayer stitch_patches(const std::vector<LayerStitcher::Patch>& patches, const std::optional<JointRow>& joint,
                            int frame_count) {
  Drawing drawing{.frame_count = frame_count};
  std::vector<Color> row = joint ? joint->row : std::vector<Color>{};
  std::map<ContentId, std::uint32_t> known_shapes;
  for (std::size_t number = 0; number < patches.size(); ++number) {
    const auto& [layer, seam] = patches[number];
    std::vector<std::uint32_t> shape_numbers;
    for (Shape shape : layer->drawing->shapes) {
      if (joint) {
        for (std::uint16_t& index : shape.indices) index = joint->indices[number][index];
      } else {
        shape.palette += static_cast<std::uint32_t>(row.size());
      }
      const ContentId content = content_id_of(
          std::span(shape.indices), std::uint64_t{shape.palette} << 32 | static_cast<std::uint32_t>(shape.width));
      const auto [entry, is_new] = known_shapes.try_emplace(content, static_cast<std::uint32_t>(drawing.shapes.size()));
      if (is_new) drawing.shapes.push_back(std::move(shape));
      shape_numbers.push_back(entry->second);
    }
    for (const PlacedShape& placed : layer->drawing->placed) {
      const Point position{placed.position.x + seam.corner.x, placed.position.y + seam.corner.y};
      drawing.placed.push_back({placed.frame + seam.first_frame, position, shape_numbers[placed.shape]});
    }
    if (!joint) append(row, layer->row);
  }
  return indexed_layer(std::move(drawing), std::move(row));
}

}  // namespace

Point pivot_pixel(const model::Sprite& sprite) {
  const auto pixel = [](double fraction, int side) {
    return static_cast<int>(std::floor(std::round(2 * fraction * side) / 2));
  };
  return {pixel(sprite.pivot.x, sprite.canvas.width), pixel(sprite.pivot.y, sprite.canvas.height)};
}

std::optional<std::size_t> layer_for(const model::Sprite& file, const model::Sprite& stitched, std::size_t layer) {
  if (file.layers.size() == 1 && stitched.layers.size() == 1) return 0;
  const auto found = std::ranges::find(file.layers, stitched.layers[layer].name, &model::Layer::name);
  return found == file.layers.end() ? std::nullopt
                                    : std::optional(static_cast<std::size_t>(found - file.layers.begin()));
}

StitchedSprite stitch_sprites(const std::vector<const model::Sprite*>& files) {
  const model::Sprite& first = *files.front();
  StitchedSprite stitched{{.file = first.file,
                           .layers = layers_of_all(files),
                           .index_palette = first.index_palette,
                           .user_data = first.user_data}};
  lay_out_canvas(files, stitched);
  model::Sprite& whole = stitched.sprite;
  const bool keeps_orders =
      std::ranges::any_of(files, [](const model::Sprite* file) { return !file->layer_order.empty(); });
  std::map<std::string, const model::Sprite*> clip_owners;
  for (std::size_t number = 0; number < files.size(); ++number) {
    const model::Sprite& file = *files[number];
    const Seam seam = stitched.seams[number];
    append(whole.durations, file.durations);
    for (model::Clip clip : file.clips) {
      const auto [owner, is_new] = clip_owners.try_emplace(clip.name, &file);
      if (!is_new && owner->second != &file) {
        throw Failure({.file = file.file,
                       .cause = fmt::format("this and {} are of one item, and both have the clip \"{}\"",
                                            owner->second->file, clip.name),
                       .hint = R"(rename one of the tags, or list one of the files under "ignore")"});
      }
      clip.from += seam.first_frame;
      clip.to += seam.first_frame;
      whole.clips.push_back(std::move(clip));
    }
    for (const model::FrameEvent& event : file.events)
      whole.events.push_back({event.frame + seam.first_frame, event.name});
    add_file_slices(file, seam, number + 1 == files.size(), whole);
    add_file_layers(file, seam, keeps_orders, whole);
  }
  return stitched;
}

IndexedLayer LayerStitcher::stitch(const std::vector<Patch>& patches, int frame_count) {
  std::optional<JointRow> joint = joint_row(patches);
  if (!joint) return stitch_patches(patches, joint, frame_count);

  // Equal drawings are one object, so its address stands for it.
  std::vector<std::int64_t> key{frame_count};
  for (std::size_t number = 0; number < patches.size(); ++number) {
    const auto& [layer, seam] = patches[number];
    key.insert(key.end(),
               {reinterpret_cast<std::intptr_t>(layer->drawing.get()), seam.first_frame, seam.corner.x, seam.corner.y});
    append(key, joint->indices[number]);
  }
  const auto [entry, is_new] = made_.try_emplace(std::move(key));
  if (is_new) entry->second = stitch_patches(patches, joint, frame_count);
  return {entry->second.drawing, std::move(joint->row), entry->second.hash};
}

}  // namespace spritepipe::bake
