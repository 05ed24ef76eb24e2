#include "formats/sheet/assemble.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/sheet/frame_placing.hpp"
#include "formats/sheet/timeline.hpp"
#include "model/flatten.hpp"
#include "model/keep_frames.hpp"
#include "model/naming.hpp"

namespace spritepipe::formats::sheet {
namespace {

struct LayerDraft {
  std::vector<std::string> path{};
  std::vector<const ListedLayer*> listed{};  // Several when the export flattened them.
  std::map<int, model::Cel> cels{};
};

bool is_opaque(const model::Image& image) {
  return std::ranges::all_of(image.pixels, [](Color pixel) { return pixel.a == 255; });
}

class Assembler {
 public:
  Assembler(const SheetData& data, const SpriteRuns& source, bool alone, Cutter& cutter, Diagnostics& diagnostics)
      : data_(data),
        source_(source),
        alone_(alone),
        cutter_(cutter),
        diagnostics_(diagnostics),
        timeline_(timeline_of(data, source, cutter, diagnostics)) {}

  model::Sprite assemble(const model::ImportOptions& options) {
    sprite_ = {.file = data_.file, .clips = timeline_.clips};
    sprite_.durations.assign(timeline_.exported.size(), model::default_duration);
    entry_of_frame_.resize(timeline_.exported.size());
    if (timeline_.editor_numbers) sprite_.slices = source_.slices;
    for (std::size_t run = 0; run < source_.runs.size(); ++run) add_run(run);
    warn_of_trimmed_background();
    apply_filter(options.layers);
    stack_layers();
    place_frames(sprite_, data_, entry_of_frame_, options, diagnostics_);
    model::keep_frames(sprite_, timeline_.exported);
    for (model::Clip& clip : sprite_.clips) {
      if (!alone_ && clip.name.starts_with(source_.title + "/")) clip.name.erase(0, source_.title.size() + 1);
    }
    model::make_names_unique(sprite_.clips);
    return std::move(sprite_);
  }

 private:
  [[nodiscard]] bool split() const { return source_.runs.front().label.layer.has_value(); }

  // Listed layers keep the list's order, since --split-tags with --ignore-empty may bring a low one up late.
  LayerDraft& draft_for(const Run& run) {
    const std::string name = run.label.layer.value_or("image");
    if (!run.layer) unlisted_.try_emplace(name, data_.layers.size() + unlisted_.size());
    const std::size_t rank = run.layer ? *run.layer : unlisted_.at(name);
    const auto [found, is_new] = drafts_.try_emplace(rank, LayerDraft{.path = {name}});
    LayerDraft& draft = found->second;
    if (!is_new) return draft;
    limits::check_timeline(sprite_.frame_count(), static_cast<std::int64_t>(drafts_.size()), data_.file);
    if (run.layer) draft.listed = {&data_.layers[*run.layer]};
    if (!split() && alone_) {
      for (const ListedLayer& layer : data_.layers) draft.listed.push_back(&layer);
    }
    if (draft.listed.size() == 1) draft.path = draft.listed.front()->path;
    return draft;
  }

  void add_run(std::size_t number) {
    const Run& run = source_.runs[number];
    LayerDraft& draft = draft_for(run);
    for (std::size_t index = 0; index < timeline_.frames[number].size(); ++index) {
      const int frame = timeline_.frames[number][index];
      const Entry& entry = data_.entries[run.first + index];
      grow_canvas(run.first + index);
      entry_of_frame_[frame] = &entry;
      if (entry.duration) sprite_.durations[frame] = *entry.duration;
      draft.cels.try_emplace(frame, cutter_.cut(run.first + index));
    }
  }

  void grow_canvas(std::size_t number) {
    const Entry& entry = data_.entries[number];
    Size& canvas = sprite_.canvas;
    if (canvas != Size{} && canvas != entry.canvas && !warned_of_canvas_) {
      warned_of_canvas_ = true;
      diagnostics_.warn(data_.about(
          number,
          fmt::format(
              "\"{}\" has a canvas of {}x{} and the frames before it {}x{}; all are put at the top left of the largest",
              entry.name, entry.canvas.width, entry.canvas.height, canvas.width, canvas.height),
          "give one sprite's frames one size, and other sprites names of their own"));
    }
    canvas = {std::max(canvas.width, entry.canvas.width), std::max(canvas.height, entry.canvas.height)};
  }

  void warn_of_trimmed_background() {
    const LayerDraft& bottom = drafts_.begin()->second;
    if (bottom.listed.empty() || bottom.listed.front()->path.back() != "Background") return;
    const bool solid_and_trimmed = std::ranges::all_of(bottom.cels, [&](const auto& item) {
      const model::Image* image = item.second.image.get();
      return image != nullptr && Size{image->width, image->height} != sprite_.canvas && is_opaque(*image);
    });
    if (!solid_and_trimmed) return;
    diagnostics_.warn(data_.about(
        "layer \"Background\"",
        "every frame is a solid, trimmed rectangle, so the background colour around it was probably cut away",
        "export without --trim and --trim-sprite, or hide the background"));
  }

  void apply_filter(const model::NameFilter& filter) {
    if (filter == model::NameFilter{}) return;
    for (const ListedLayer& layer : data_.layers) sprite_.filtered_layers.push_back(layer.path);
    for (const auto& [number, draft] : drafts_) sprite_.filtered_layers.push_back(draft.path);
    const auto left_out = [&](const ListedLayer& layer) { return !model::passes(filter, layer.path); };
    if (!split() && data_.layers.size() > 1) {
      const auto layer = std::ranges::find_if(data_.layers, left_out);
      if (layer == data_.layers.end()) return;
      diagnostics_.warn(data_.about(
          "meta.layers",
          fmt::format("layer \"{}\" cannot be left out, because the export has flattened it with the others",
                      layer->path.back()),
          "export with --split-layers, or build from the .aseprite file"));
    } else if (split() || !drafts_.begin()->second.listed.empty()) {
      std::erase_if(drafts_, [&](const auto& item) { return !model::passes(filter, item.second.path); });
      if (!drafts_.empty()) return;
      diagnostics_.warn(
          {.file = data_.file, .cause = "the layer patterns leave out every layer, so the sprite is empty"});
      drafts_[0].path = {"image"};
    }
  }

  model::Stacking take_notes(LayerDraft& draft) const {
    model::Stacking stacking;
    for (const ListedLayer* layer : draft.listed) {
      for (const CelNote& note : layer->cels) {
        if (!timeline_.editor_numbers || note.frame >= sprite_.frame_count()) continue;
        if (note.user_data != model::UserData{})
          model::merge_user_data(draft.cels[note.frame].user_data, note.user_data);
        if (split() && note.z_index != 0) stacking.z_indices[note.frame] = note.z_index;
      }
      stacking.index = layer->index;
      if (split()) stacking.mode = data_.indexed ? model::BlendMode::replace : layer->mode;
    }
    return stacking;
  }

  void stack_layers() {
    std::vector<model::Stacking> stacking;
    for (auto& [rank, draft] : drafts_) {
      stacking.push_back(take_notes(draft));
      if (draft.listed.empty()) stacking.back().index = static_cast<int>(rank + limits::layers);
      model::Layer& layer = sprite_.layers.emplace_back(model::Layer{.name = draft.path.back(), .path = draft.path});
      if (draft.listed.size() == 1) layer.user_data = draft.listed.front()->user_data;
      for (auto& [frame, cel] : draft.cels) {
        cel.frame = frame;
        if (cel.image || cel.user_data != model::UserData{}) layer.cels.push_back(std::move(cel));
      }
    }
    model::make_names_unique(sprite_.layers);
    if (stacking.size() < 2) return;
    model::flatten_layers(sprite_, stacking, diagnostics_);
    if (std::ranges::any_of(stacking, [](const model::Stacking& layer) { return !layer.z_indices.empty(); })) {
      diagnostics_.warn(data_.about("meta.layers",
                                    "cels have a z-index, which also counts hidden layers; the export does not list "
                                    "those, so with any the order may be wrong",
                                    "build from the .aseprite file, or export without --split-layers"));
    }
  }

  const SheetData& data_;
  const SpriteRuns& source_;
  bool alone_;
  Cutter& cutter_;
  Diagnostics& diagnostics_;
  Timeline timeline_;
  model::Sprite sprite_;
  std::vector<const Entry*> entry_of_frame_;
  std::map<std::size_t, LayerDraft> drafts_;  // Bottom to top.
  std::map<std::string, std::size_t> unlisted_;
  bool warned_of_canvas_ = false;
};

}  // namespace

model::Sprite assemble(const SheetData& data, const SpriteRuns& source, bool alone, const model::ImportOptions& options,
                       Cutter& cutter, Diagnostics& diagnostics) {
  return Assembler(data, source, alone, cutter, diagnostics).assemble(options);
}

model::Sprite assemble(const SheetData& data, const PackedGroup& group, const model::ImportOptions& options,
                       Cutter& cutter, Diagnostics& diagnostics) {
  limits::check(std::ssize(group.entries), limits::frames, "frames", data.file);
  model::Sprite sprite{
      .file = data.file, .canvas = data.entries[group.entries.front()].canvas, .layers = {{.name = "image"}}};
  model::Slice borders{model::nine_slice_name};
  for (const std::size_t number : group.entries) {
    const Entry& entry = data.entries[number];
    model::Cel cel = cutter.cut(number);
    cel.frame = sprite.frame_count();
    if (entry.center)
      borders.keys.push_back({cel.frame, {0, 0, entry.canvas.width, entry.canvas.height}, entry.center});
    if (cel.image) sprite.layers.front().cels.push_back(std::move(cel));
    sprite.durations.push_back(entry.duration.value_or(model::default_duration));
  }
  if (!borders.keys.empty()) sprite.slices = {borders};
  place_frames(sprite, data, mapped(group.entries, [&](std::size_t entry) { return &data.entries[entry]; }), options,
               diagnostics);
  return sprite;
}

}  // namespace spritepipe::formats::sheet
