#include "bake/project/bind_part.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

using model::Mismatch;

struct FileRun {
  const PartFile* file = nullptr;
  int from = 0;
  int count = 0;
};

std::optional<FileRun> run_in_file(const PartFile& file, const model::Sprite& sprite, const RigClip& wanted) {
  for (const model::Clip& clip : sprite.clips) {
    if (clip.name == wanted.name) return FileRun{&file, clip.from, clip.to - clip.from + 1};
  }
  if (file.clip == wanted.name) return FileRun{&file, 0, sprite.frame_count()};
  const bool follows_body = file.clip.empty() && sprite.clips.empty() && sprite.frame_count() == wanted.file_frames;
  return follows_body ? std::optional(FileRun{&file, wanted.from, wanted.frame_count}) : std::nullopt;
}

// The part's frame, counted from the run's first, on a step of the body's clip; negative to hide it.
int frame_in_run(int step, int body_count, int part_count, Mismatch rule) {
  if (body_count == part_count) return step;
  switch (rule) {
    case Mismatch::hide: return step < part_count ? step : -1;
    case Mismatch::hold: return std::min(step, part_count - 1);
    case Mismatch::stretch: return static_cast<int>(std::int64_t{step} * part_count / body_count);
    case Mismatch::error: break;
  }
  return -1;
}

std::optional<Facing> facing_of_clip(const std::string& name) {
  const std::optional<model::FacedAnimation> faced = model::split_facing(name);
  return faced ? std::optional(faced->facing) : std::nullopt;
}

class PartBinder {
 public:
  PartBinder(const PartPlan& plan, const Rig& rig, const std::vector<model::PartRule>& rules,
             const IndexedSprites& sprites, Diagnostics& mismatches)
      : plan_(plan), rig_(rig), sprites_(sprites), mismatches_(mismatches), cover_(rig.clips.size()) {
    if (!plan.owner.empty()) missing_clip_ = Mismatch::hide;
    for (const model::PartRule& rule : rules) {
      if (!plan.owner.empty() || !model::glob_matches(rule.pattern.text, plan.name)) continue;
      missing_clip_ = rule.missing_clip.value_or(missing_clip_);
      other_frame_count_ = rule.other_frame_count.value_or(other_frame_count_);
    }
  }

  void bind_sheet(const std::vector<const PartFile*>& files) {
    std::vector<const RigClip*> lacking;
    for (std::size_t i = 0; i < rig_.clips.size(); ++i) {
      const RigClip& clip = rig_.clips[i];
      const std::vector<FileRun> runs = runs_of(files, clip);
      for (const FileRun& run : runs) bind_run(run, clip, cover_[i]);
      if (!runs.empty()) continue;
      cover_[i].lacking = true;
      cover_[i].filled = missing_clip_;
      if (missing_clip_ == Mismatch::hold) show(held_run(files, clip), clip, Mismatch::hold);
      if (missing_clip_ == Mismatch::error) lacking.push_back(&clip);
    }
    if (!lacking.empty()) report_lacking(sprite_of(*files.front()), lacking);
  }

  [[nodiscard]] const std::vector<ClipCover>& cover() const { return cover_; }

  [[nodiscard]] std::vector<BoundLayer> layers() const {
    std::vector<BoundLayer> ordered;
    ordered.reserve(layers_.size());
    for (const auto& entry : layers_) ordered.push_back(entry.second);
    return ordered;
  }

 private:
  [[nodiscard]] const model::Sprite& sprite_of(const PartFile& file) const { return sprites_[file.sprite]->sprite; }

  [[nodiscard]] std::vector<FileRun> runs_of(const std::vector<const PartFile*>& files, const RigClip& clip) const {
    std::vector<FileRun> runs;
    for (const PartFile* file : files) {
      if (const std::optional<FileRun> run = run_in_file(*file, sprite_of(*file), clip)) runs.push_back(*run);
    }
    return runs;
  }

  // The first frame that faces the same way, or the very first.
  [[nodiscard]] FileRun held_run(const std::vector<const PartFile*>& files, const RigClip& lacking) const {
    const std::optional<Facing> facing = facing_of_clip(lacking.name);
    for (const PartFile* file : files) {
      if (facing && facing_of_clip(file->clip) == facing) return {file, 0, 1};
      for (const model::Clip& clip : sprite_of(*file).clips) {
        if (facing && facing_of_clip(clip.name) == facing) return {file, clip.from, 1};
      }
    }
    return {files.front(), 0, 1};
  }

  void bind_run(const FileRun& run, const RigClip& clip, ClipCover& cover) {
    if (cover.frames == 0 || run.count != clip.frame_count) cover.frames = run.count;
    cover.drawn = std::max(cover.drawn, drawn_frames(run));
    show(run, clip, other_frame_count_);
    if (run.count == clip.frame_count) return;
    cover.filled = other_frame_count_;
    if (other_frame_count_ != Mismatch::error) return;
    mismatches_.error(
        {.file = sprite_of(*run.file).file,
         .cause =
             fmt::format("\"{}\" has {} frames here, but {} in {}", clip.name, run.count, clip.frame_count, clip.file),
         .hint = fmt::format(R"(redraw it, or add "parts": {{"{}": {{"otherFrameCount": "stretch"}}}} to the project )"
                             R"((or "hold" or "hide"))",
                             plan_.name)});
  }

  [[nodiscard]] int drawn_frames(const FileRun& run) const {
    std::set<int> frames;
    for (const PlacedLayer& layer : run.file->layers) {
      const std::vector<PlacedShape>& placed = sprites_[run.file->sprite]->layers[layer.layer].drawing.placed;
      auto cel =
          std::partition_point(placed.begin(), placed.end(), [&](const PlacedShape& p) { return p.frame < run.from; });
      for (; cel != placed.end() && cel->frame < run.from + run.count; ++cel) frames.insert(cel->frame);
    }
    return static_cast<int>(frames.size());
  }

  void show(const FileRun& run, const RigClip& clip, Mismatch rule) {
    for (int step = 0; step < clip.frame_count; ++step) {
      const int frame = frame_in_run(step, clip.frame_count, run.count, rule);
      if (frame >= 0) show_frame(*run.file, run.from + frame, clip.first_pose + static_cast<std::uint32_t>(step));
    }
  }

  // A layer that a z-index moves among the others of its place gets a part layer for each height that it takes.
  void show_frame(const PartFile& file, int frame, std::uint32_t pose) {
    std::vector<PlacedLayer> layers = file.layers;
    if (const model::Sprite& sprite = sprite_of(file); !sprite.layer_order.empty()) {
      const std::vector<int>& order = sprite.layer_order[frame];
      const auto height = [&](PlacedLayer placed) {
        return std::find(order.begin(), order.end(), static_cast<int>(placed.layer));
      };
      std::sort(layers.begin(), layers.end(), [&](PlacedLayer a, PlacedLayer b) { return height(a) < height(b); });
    }
    std::array<std::uint32_t, std::tuple_size_v<decltype(record::SlotOrder::places)>> heights{};
    for (const PlacedLayer& layer : layers) {
      BoundLayer& part_layer = layers_[{layer.place, file.sprite, heights[layer.place]++, layer.layer}];
      if (part_layer.frames.empty()) part_layer = {file.sprite, layer, std::vector<record::PoseFrame>(rig_.pose_count)};
      part_layer.frames[pose].frame = static_cast<std::uint16_t>(frame);
    }
  }

  void report_lacking(const model::Sprite& sprite, const std::vector<const RigClip*>& lacking) {
    constexpr std::size_t most_listed = 6;
    std::string names;
    for (std::size_t i = 0; i < std::min(lacking.size(), most_listed); ++i) {
      names += fmt::format("{}\"{}\"", i == 0 ? "" : ", ", lacking[i]->name);
    }
    if (lacking.size() > most_listed) names += fmt::format(" and {} more", lacking.size() - most_listed);
    std::string hint = fmt::format(
        R"(draw what is missing, or add "parts": {{"{}": {{"missingClip": "hide"}}}} to the project (or "hold"))",
        plan_.name);
    for (const model::Clip& clip : sprite.clips) {
      if (rig_.find_clip(clip.name) != nullptr) continue;
      hint = fmt::format("the body has no \"{}\", so rename that tag; or {}", clip.name, hint);
      break;
    }
    mismatches_.error(
        {.file = sprite.file,
         .cause = fmt::format("the part \"{}\" lacks {}, which {} has", plan_.name, names, lacking[0]->file),
         .hint = hint});
  }

  const PartPlan& plan_;
  const Rig& rig_;
  const IndexedSprites& sprites_;
  Diagnostics& mismatches_;
  Mismatch missing_clip_ = Mismatch::error;
  Mismatch other_frame_count_ = Mismatch::error;
  std::vector<ClipCover> cover_;
  // By place, sprite, height within the place and layer.
  std::map<std::array<std::uint32_t, 4>, BoundLayer> layers_;
};

}  // namespace

BoundPart bind_part(PartPlan plan, const Rig& rig, const std::vector<model::PartRule>& rules,
                    const IndexedSprites& sprites, Diagnostics& mismatches) {
  BoundPart part{std::move(plan)};
  std::map<std::string, std::vector<const PartFile*>> sheets;
  for (const PartFile& file : part.plan.files) sheets[file.sheet].push_back(&file);
  PartBinder binder(part.plan, rig, rules, sprites, mismatches);
  for (const auto& sheet : sheets) binder.bind_sheet(sheet.second);
  part.layers = binder.layers();
  part.cover = binder.cover();
  return part;
}

}  // namespace spritepipe::bake
