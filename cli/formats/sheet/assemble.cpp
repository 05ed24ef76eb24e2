#include "formats/sheet/assemble.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/limits.hpp"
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

bool look_alike(const model::Cel& first, const model::Cel& second) {
  return first.position == second.position &&
         (first.image == second.image || (first.image && second.image && *first.image == *second.image));
}

bool is_opaque(const model::Image& image) {
  return std::all_of(image.pixels.begin(), image.pixels.end(), [](Color pixel) { return pixel.a == 255; });
}

void add_note(model::UserData& data, const model::UserData& note) {
  data.text += (data.text.empty() || note.text.empty() ? "" : "\n") + note.text;
  if (data.properties.empty()) data.properties = note.properties;
  if (data.color == Color{}) data.color = note.color;
}

class Assembler {
 public:
  Assembler(const Document& document, const Plan& plan, bool alone, Cutter& cutter, Diagnostics& diagnostics)
      : document_(document),
        plan_(plan),
        alone_(alone),
        cutter_(cutter),
        diagnostics_(diagnostics),
        timeline_(timeline_of(
            document, plan,
            [&](std::size_t first, std::size_t second) {
              return document.entries[first].duration == document.entries[second].duration &&
                     look_alike(cutter.cut(first), cutter.cut(second));
            },
            diagnostics)) {}

  model::Sprite assemble(const model::NameFilter& layer_filter) {
    sprite_ = {.file = document_.file, .clips = timeline_.clips};
    sprite_.durations.assign(timeline_.exported.size(), model::default_duration);
    if (timeline_.editor_numbers) sprite_.slices = plan_.slices;
    for (std::size_t run = 0; run < plan_.runs.size(); ++run) add_run(run);
    warn_of_trimmed_background();
    apply_filter(layer_filter);
    stack_layers();
    model::keep_frames(sprite_, timeline_.exported);
    for (model::Clip& clip : sprite_.clips) {
      if (!alone_ && clip.name.starts_with(plan_.title + "/")) clip.name.erase(0, plan_.title.size() + 1);
    }
    model::make_names_unique(sprite_.clips);
    return std::move(sprite_);
  }

 private:
  [[nodiscard]] bool split() const { return plan_.runs.front().label.layer.has_value(); }

  // Listed layers keep the list's order, since --split-tags with --ignore-empty may bring a low one up late.
  LayerDraft& draft_for(const Run& run) {
    const std::string name = run.label.layer.value_or("image");
    const std::size_t place =
        run.layer ? *run.layer : unlisted_.try_emplace(name, document_.layers.size() + unlisted_.size()).first->second;
    const auto [found, is_new] = drafts_.try_emplace(place, LayerDraft{.path = {name}});
    LayerDraft& draft = found->second;
    if (!is_new) return draft;
    limits::check_timeline(sprite_.frame_count(), static_cast<std::int64_t>(drafts_.size()), document_.file);
    if (run.layer) draft.listed = {&document_.layers[*run.layer]};
    if (!split() && alone_) {
      for (const ListedLayer& layer : document_.layers) draft.listed.push_back(&layer);
    }
    if (draft.listed.size() == 1) draft.path = draft.listed.front()->path;
    return draft;
  }

  void add_run(std::size_t number) {
    const Run& run = plan_.runs[number];
    LayerDraft& draft = draft_for(run);
    for (std::size_t index = 0; index < timeline_.frames[number].size(); ++index) {
      const int frame = timeline_.frames[number][index];
      const Entry& entry = document_.entries[run.first + index];
      grow_canvas(run.first + index);
      if (entry.duration) sprite_.durations[frame] = *entry.duration;
      draft.cels.try_emplace(frame, cutter_.cut(run.first + index));
    }
  }

  void grow_canvas(std::size_t number) {
    const Entry& entry = document_.entries[number];
    Size& canvas = sprite_.canvas;
    if (canvas != Size{} && canvas != entry.canvas && !std::exchange(canvas_varies_, true)) {
      diagnostics_.warn(document_.about(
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
    const bool solid_and_trimmed = std::all_of(bottom.cels.begin(), bottom.cels.end(), [&](const auto& item) {
      const model::Image* image = item.second.image.get();
      return image != nullptr && Size{image->width, image->height} != sprite_.canvas && is_opaque(*image);
    });
    if (!solid_and_trimmed) return;
    diagnostics_.warn(
        {.file = document_.file,
         .place = "layer \"Background\"",
         .cause = "every frame is a solid, trimmed rectangle, so the background colour around it was probably cut away",
         .hint = "export without --trim and --trim-sprite, or hide the background"});
  }

  void apply_filter(const model::NameFilter& filter) {
    const auto left_out = [&](const ListedLayer& layer) { return !model::passes(filter, layer.path); };
    if (!split() && document_.layers.size() > 1) {
      const auto layer = std::find_if(document_.layers.begin(), document_.layers.end(), left_out);
      if (layer == document_.layers.end()) return;
      diagnostics_.warn(
          {.file = document_.file,
           .place = "meta.layers",
           .cause = fmt::format("layer \"{}\" cannot be left out, because the export has flattened it with the others",
                                layer->path.back()),
           .hint = "export with --split-layers, or build from the .aseprite file"});
    } else if (split() || !drafts_.begin()->second.listed.empty()) {
      std::erase_if(drafts_, [&](const auto& item) { return !model::passes(filter, item.second.path); });
      if (!drafts_.empty()) return;
      diagnostics_.warn(
          {.file = document_.file, .cause = "the layer patterns leave out every layer, so the sprite is empty"});
      drafts_[0].path = {"image"};
    }
  }

  model::Stacking take_notes(LayerDraft& draft) const {
    model::Stacking stacking;
    for (const ListedLayer* layer : draft.listed) {
      for (const CelNote& note : layer->cels) {
        if (!timeline_.editor_numbers || note.frame >= sprite_.frame_count()) continue;
        if (note.user_data != model::UserData{}) add_note(draft.cels[note.frame].user_data, note.user_data);
        if (split() && note.z_index != 0) stacking.z_indices[note.frame] = note.z_index;
      }
      stacking.step = layer->step;
      if (split()) stacking.mode = document_.indexed ? model::BlendMode::replace : layer->mode;
    }
    return stacking;
  }

  void stack_layers() {
    std::vector<model::Stacking> stacking;
    for (auto& [place, draft] : drafts_) {
      stacking.push_back(take_notes(draft));
      if (draft.listed.empty()) stacking.back().step = static_cast<int>(place + limits::layers);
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
    if (std::any_of(stacking.begin(), stacking.end(),
                    [](const model::Stacking& layer) { return !layer.z_indices.empty(); })) {
      diagnostics_.warn({.file = document_.file,
                         .place = "meta.layers",
                         .cause = "cels have a z-index, which also counts hidden layers; the export does not list "
                                  "those, so with any the order may be wrong",
                         .hint = "build from the .aseprite file, or export without --split-layers"});
    }
  }

  const Document& document_;
  const Plan& plan_;
  bool alone_;
  Cutter& cutter_;
  Diagnostics& diagnostics_;
  Timeline timeline_;
  model::Sprite sprite_;
  std::map<std::size_t, LayerDraft> drafts_;  // Bottom to top.
  std::map<std::string, std::size_t> unlisted_;
  bool canvas_varies_ = false;
};

}  // namespace

model::Sprite assemble(const Document& document, const Plan& plan, bool alone, const model::NameFilter& layer_filter,
                       Cutter& cutter, Diagnostics& diagnostics) {
  return Assembler(document, plan, alone, cutter, diagnostics).assemble(layer_filter);
}

}  // namespace spritepipe::formats::sheet
