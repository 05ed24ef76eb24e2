// A part has no clock. Binding works out, once, which of its own frames it shows on each pose of the body, so that the
// runtime only looks that up. Clips are matched by name, wherever they lie in the part's files.
//
// Say the body has idle (poses 0 and 1) and walk (poses 2 to 5), and a hat's file has walk on frames 0 to 3 and idle on
// 4 and 5. The hat's layer then gets the frames 4 5 0 1 2 3. If its walk had only the frames 0 and 1, the project's
// rule would decide on poses 2 to 5: "hide" gives 0 1 - -, "hold" gives 0 1 1 1, and "stretch" gives 0 0 1 1.

#include "bake/project/bind_part.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

using model::Mismatch;

struct FrameSpan {
  const PartFile* file = nullptr;
  int from = 0;
  int count = 0;
};

// A file has a clip as a tag of that name, as its own name, or, with no tags, by being as long as the body's file.
std::optional<FrameSpan> span_in_file(const PartFile& file, const model::Sprite& sprite, const RigClip& wanted) {
  for (const model::Clip& clip : sprite.clips) {
    if (clip.name == wanted.name) return FrameSpan{&file, clip.from, clip.to - clip.from + 1};
  }
  for (const model::Clip& clip : sprite.clips) {
    const bool is_a_facing_of_it =
        file.lends_first_facing && clip.name.starts_with(wanted.name) &&
        model::split_facing(clip.name).value_or(model::FacedAnimation{}).animation == wanted.name;
    if (is_a_facing_of_it) return FrameSpan{&file, clip.from, clip.to - clip.from + 1};
  }
  if (file.clip == wanted.name) return FrameSpan{&file, 0, sprite.frame_count()};
  const bool follows_body = file.clip.empty() && sprite.clips.empty() && sprite.frame_count() == wanted.file_frames;
  return follows_body ? std::optional(FrameSpan{&file, wanted.from, wanted.frame_count}) : std::nullopt;
}

// The part's frame, counted from the span's first, on a step of the body's clip; negative to hide it.
int frame_in_span(int step, int body_count, int part_count, Mismatch rule) {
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
  PartBinder(BoundPart& part, const Rig& rig, const model::PartRules& rules, const IndexedSprites& sprites,
             Diagnostics& mismatches)
      : part_(part), rig_(rig), sprites_(sprites), mismatches_(mismatches) {
    if (!part.art.owner.empty()) missing_clip_ = Mismatch::hide;
    for (const model::PartRule& rule : rules.matching(part.art.name)) {
      if (!part.art.owner.empty()) continue;
      missing_clip_ = rule.missing_clip.value_or(missing_clip_);
      other_frame_count_ = rule.other_frame_count.value_or(other_frame_count_);
    }
  }

  void bind_sheet(const std::vector<const PartFile*>& files) {
    std::vector<const RigClip*> lacking;
    for (std::size_t i = 0; i < rig_.clips.size(); ++i) {
      const RigClip& clip = rig_.clips[i];
      const std::vector<FrameSpan> spans = spans_of(files, clip);
      for (const FrameSpan& span : spans) bind_span(span, clip, part_.cover[i]);
      if (!spans.empty()) continue;
      part_.cover[i].lacking = true;
      part_.cover[i].filled = missing_clip_;
      if (missing_clip_ == Mismatch::hold) show(held_span(files, clip), clip, Mismatch::hold);
      if (missing_clip_ == Mismatch::error) lacking.push_back(&clip);
    }
    if (!lacking.empty()) report_lacking(sprite_of(*files.front()), lacking);
  }

  [[nodiscard]] std::vector<BoundLayer> layers() const {
    return mapped(layers_, [](const auto& entry) { return entry.second; });
  }

 private:
  [[nodiscard]] const model::Sprite& sprite_of(const PartFile& file) const { return sprites_[file.sprite]->sprite; }

  [[nodiscard]] std::vector<FrameSpan> spans_of(const std::vector<const PartFile*>& files, const RigClip& clip) const {
    std::vector<FrameSpan> spans;
    for (const PartFile* file : files) {
      if (const std::optional<FrameSpan> span = span_in_file(*file, sprite_of(*file), clip)) spans.push_back(*span);
    }
    return spans;
  }

  // The first frame that faces the same way, or the very first.
  [[nodiscard]] FrameSpan held_span(const std::vector<const PartFile*>& files, const RigClip& lacking) const {
    const std::optional<Facing> facing = facing_of_clip(lacking.name);
    for (const PartFile* file : files) {
      if (facing && facing_of_clip(file->clip) == facing) return {file, 0, 1};
      for (const model::Clip& clip : sprite_of(*file).clips) {
        if (facing && facing_of_clip(clip.name) == facing) return {file, clip.from, 1};
      }
    }
    return {files.front(), 0, 1};
  }

  void bind_span(const FrameSpan& span, const RigClip& clip, ClipCover& cover) {
    if (cover.frames == 0 || span.count != clip.frame_count) cover.frames = span.count;
    cover.drawn = std::max(cover.drawn, drawn_frames(span));
    show(span, clip, other_frame_count_);
    if (span.count == clip.frame_count) return;
    cover.filled = other_frame_count_;
    if (other_frame_count_ != Mismatch::error) return;
    mismatches_.error(
        {.file = sprite_of(*span.file).file,
         .cause =
             fmt::format("\"{}\" has {} frames here, but {} in {}", clip.name, span.count, clip.frame_count, clip.file),
         .hint = fmt::format(R"(redraw it, or add "parts": {{"{}": {{"otherFrameCount": "stretch"}}}} to the project )"
                             R"((or "hold" or "hide"))",
                             part_.art.name)});
  }

  [[nodiscard]] int drawn_frames(const FrameSpan& span) const {
    std::set<int> frames;
    for (const PlacedLayer& layer : span.file->layers) {
      const std::vector<PlacedShape>& placed = sprites_[span.file->sprite]->layers[layer.layer].drawing->placed;
      auto cel = std::ranges::lower_bound(placed, span.from, {}, &PlacedShape::frame);
      for (; cel != placed.end() && cel->frame < span.from + span.count; ++cel) frames.insert(cel->frame);
    }
    return static_cast<int>(frames.size());
  }

  void show(const FrameSpan& span, const RigClip& clip, Mismatch rule) {
    for (int step = 0; step < clip.frame_count; ++step) {
      const int frame = frame_in_span(step, clip.frame_count, span.count, rule);
      if (frame >= 0) show_frame(*span.file, span.from + frame, clip.first_pose + static_cast<std::uint32_t>(step));
    }
  }

  // A layer that a z-index moves among the others of its place gets a part layer for each height that it takes.
  void show_frame(const PartFile& file, int frame, std::uint32_t pose) {
    std::vector<PlacedLayer> layers = file.layers;
    if (const model::Sprite& sprite = sprite_of(file); !sprite.layer_order.empty()) {
      const std::vector<int>& order = sprite.layer_order[frame];
      const auto height = [&](PlacedLayer placed) { return std::ranges::find(order, static_cast<int>(placed.layer)); };
      std::ranges::sort(layers, {}, height);
    }
    std::array<std::uint32_t, std::tuple_size_v<decltype(record::SlotOrder::places)>> heights{};
    for (const PlacedLayer& layer : layers) {
      const std::uint32_t height = heights[layer.place]++;
      BoundLayer& part_layer = layers_[{layer.place, file.sprite, height, layer.layer}];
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
        part_.art.name);
    for (const model::Clip& clip : sprite.clips) {
      if (rig_.find_clip(clip.name) != nullptr) continue;
      hint = fmt::format("the body has no \"{}\", so rename that tag; or {}", clip.name, hint);
      break;
    }
    mismatches_.error(
        {.file = sprite.file,
         .cause = fmt::format("the part \"{}\" lacks {}, which {} has", part_.art.name, names, lacking[0]->file),
         .hint = hint});
  }

  BoundPart& part_;
  const Rig& rig_;
  const IndexedSprites& sprites_;
  Diagnostics& mismatches_;
  Mismatch missing_clip_ = Mismatch::error;
  Mismatch other_frame_count_ = Mismatch::error;

  // By place, sprite, height within the place and layer.
  std::map<std::array<std::uint32_t, 4>, BoundLayer> layers_;
};

}  // namespace

BoundPart bind_part(PartArt art, const Rig& rig, const model::PartRules& rules, const IndexedSprites& sprites,
                    Diagnostics& mismatches) {
  BoundPart part{.art = std::move(art), .cover = std::vector<ClipCover>(rig.clips.size())};
  std::map<std::string, std::vector<const PartFile*>> sheets;
  for (const PartFile& file : part.art.files) sheets[file.sheet].push_back(&file);
  PartBinder binder(part, rig, rules, sprites, mismatches);
  for (const auto& sheet : sheets) binder.bind_sheet(sheet.second);
  part.layers = binder.layers();

  return part;
}

}  // namespace spritepipe::bake
