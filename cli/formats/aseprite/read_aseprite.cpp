#include "formats/aseprite/read_aseprite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "formats/aseprite/cel_painter.hpp"
#include "formats/aseprite/groups.hpp"
#include "model/flatten.hpp"
#include "model/naming.hpp"

namespace spritepipe::formats {
namespace {

bool is_included_by_name(const model::NameFilter& filter, const std::vector<std::string>& path) {
  std::string whole;
  for (const std::string& name : path) whole += (whole.empty() ? "" : "/") + name;
  return contains(filter.include, path.back()) || contains(filter.include, whole);
}

/// The numbers and paths of the layers to read. A hidden one is read only when it is asked for by its very name.
std::map<int, std::vector<std::string>> chosen_layers(const AsepriteDocument& document, const model::NameFilter& filter,
                                                      model::Sprite& sprite) {
  std::map<int, std::vector<std::string>> chosen;
  std::vector<std::string> path;
  std::vector<bool> shown;  // For each name of the path.
  for (int number = 0; number < std::ssize(document.layers); ++number) {
    const AsepriteLayer& layer = document.layers[number];
    path.resize(std::min<std::size_t>(path.size(), layer.depth));
    shown.resize(path.size());
    path.push_back(layer.name);
    shown.push_back((layer.visible && (shown.empty() || shown.back())) || is_included_by_name(filter, path));
    if (filter != model::NameFilter{}) sprite.filtered_layers.push_back(path);
    if (layer.kind == AsepriteLayer::Kind::group) continue;
    if (shown.back() && !layer.reference && model::passes(filter, path)) chosen[number] = path;
    path.pop_back();
  }
  return chosen;
}

/// With only opaque entries, copying indices looks just as normal blending does.
model::BlendMode mode_of_indexed_layers(const AsepriteFile& file, const AsepriteDocument& document) {
  for (const IndexColors& palette : document.palettes) {
    for (int index = 0; index < std::ssize(palette); ++index) {
      const bool translucent = palette[index] != Color{} && palette[index].a < 255;
      if (translucent && index != file.transparent_index) return model::BlendMode::replace;
    }
  }
  return model::BlendMode::normal;
}

void warn_of_ignored_blending(const AsepriteFile& file, const AsepriteLayer& layer,
                              const std::map<int, AsepriteCel>& cels, Diagnostics& diagnostics) {
  const bool faded = std::ranges::any_of(cels, [](const auto& entry) { return entry.second.opacity < 255; });
  if (layer.background || (!faded && layer.opacity == 255 && layer.mode == model::BlendMode::normal)) return;
  diagnostics.warn(
      {.file = file.file,
       .place = fmt::format("layer \"{}\"", layer.name),
       .cause = "opacity and blend modes have no effect in an indexed sprite, as in Aseprite's own exports",
       .hint = "convert the sprite to RGB colour to get what the editor shows"});
}

void add_aseprite_layers(const AsepriteFile& file, const AsepriteDocument& document, const model::NameFilter& filter,
                         model::Sprite& sprite, Diagnostics& diagnostics) {
  const bool indexed = copies_indices(file, document);
  const model::BlendMode indexed_mode = mode_of_indexed_layers(file, document);
  CelPainter painter(file, document);
  std::vector<model::Stacking> stackings;
  for (const auto& [number, path] : chosen_layers(document, filter, sprite)) {
    const AsepriteLayer& source = document.layers[number];
    if (indexed) warn_of_ignored_blending(file, source, document.cels[number], diagnostics);
    model::Layer layer{.name = source.name, .user_data = source.user_data, .path = path};
    model::Stacking stacking{indexed ? indexed_mode : source.mode, number, source.background};
    for (const auto& [frame, stored] : document.cels[number]) {
      model::Cel cel = painter.request(stored, frame);
      if (cel.image || cel.user_data != model::UserData{}) layer.cels.push_back(std::move(cel));
      if (stored.z_index != 0) stacking.z_indices[frame] = stored.z_index;
    }
    sprite.layers.push_back(std::move(layer));
    stackings.push_back(std::move(stacking));
  }
  painter.paint_all();
  model::make_names_unique(sprite.layers);
  if (file.composites_groups && !indexed) composite_groups(document, sprite, stackings, diagnostics);
  for (const AsepriteLayer& layer : document.layers) {
    const bool is_shown_group = layer.kind == AsepriteLayer::Kind::group && layer.visible;
    if (indexed && is_shown_group) warn_of_ignored_blending(file, layer, {}, diagnostics);
  }
  model::flatten_layers(sprite, stackings, diagnostics);
}

void add_aseprite_clips(std::vector<model::Clip> clips, model::Sprite& sprite, Diagnostics& diagnostics) {
  const int last = sprite.frame_count() - 1;
  for (model::Clip& clip : clips) {
    const bool has_frames = clip.from <= std::min(clip.to, last);
    if (!has_frames || clip.to > last) {
      diagnostics.warn({.file = sprite.file,
                        .place = fmt::format("tag \"{}\"", clip.name),
                        .cause = fmt::format("it spans frames {}..{} of 0..{}, and is {}", clip.from, clip.to, last,
                                             has_frames ? "cut short" : "left out")});
    }
    clip.to = std::min(clip.to, last);
    clip.is_tag = true;
    if (has_frames) sprite.clips.push_back(std::move(clip));
  }
  model::make_names_unique(sprite.clips);
}

void note_pixel_ratio(const AsepriteFile& file, Diagnostics& diagnostics) {
  const auto [width, height] = file.pixel_ratio;
  if (width == height) return;
  diagnostics.note({.file = file.file,
                    .cause = fmt::format("its pixels have a ratio of {}:{}, but they are baked square", width, height),
                    .hint = "scale the sprite by that ratio when you draw it, or resize it in Aseprite"});
}

}  // namespace

model::Sprite read_aseprite(ByteView content, const std::string& file, const model::ImportOptions& options,
                            Diagnostics& diagnostics) {
  const AsepriteFile parsed = parse_aseprite(content, file);
  AsepriteDocument document = read_aseprite_document(parsed);
  model::Sprite sprite{.file = file, .canvas = parsed.canvas, .pivot = options.pivot, .user_data = document.user_data};
  for (const AsepriteFrame& frame : parsed.frames) sprite.durations.push_back(frame.duration);
  add_aseprite_layers(parsed, document, options.layers, sprite, diagnostics);
  if (sprite.layers.empty()) {
    const bool filtered = options.layers != model::NameFilter{};
    diagnostics.warn(
        {.file = file,
         .cause = fmt::format("no layer is visible{}, so the sprite is empty", filtered ? " and included" : "")});
    sprite.layers.push_back({.name = "empty"});
  }
  add_aseprite_clips(std::move(document.clips), sprite, diagnostics);
  sprite.slices = std::move(document.slices);
  for (model::Slice& slice : sprite.slices) std::ranges::stable_sort(slice.keys, {}, &model::SliceKey::frame);
  note_pixel_ratio(parsed, diagnostics);
  return sprite;
}

}  // namespace spritepipe::formats
