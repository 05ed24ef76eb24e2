// Slices, cel data and tags refer to frames by their numbers in the editor, but an export may leave frames out, repeat
// them or number them anew. This puts each entry back on its frame, in the first of three ways that applies:
// 1. By numbers, when no name holds a tag. "hero 0", "hero 2" are frames 0 and 2, and frame 1 was empty.
// 2. By tags, when every name holds a listed tag. With run on frames 4 to 7, "hero #run 0" is frame 4. Two entries may
//    land on one frame only if they look alike, as they do where tags overlap.
// 3. End to end, when the names and the listed tags contradict each other. Each tag's entries become a clip, and the
//    editor's numbers are given up, with a warning.

#include "formats/sheet/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/limits.hpp"

namespace spritepipe::formats::sheet {
namespace {

std::vector<int> counted_from(int start, int count) {
  std::vector<int> frames(static_cast<std::size_t>(count));
  std::iota(frames.begin(), frames.end(), start);
  return frames;
}

std::vector<int> shifted_numbers(const Run& run, int shift) {
  if (run.numbers.empty()) return counted_from(shift, run.count);
  std::vector<int> frames = run.numbers;
  for (int& frame : frames) frame += shift;
  return frames;
}

bool has_gaps(const Run& run) { return !run.numbers.empty() && run.numbers.back() - run.numbers.front() >= run.count; }

bool look_alike(const SheetData& data, Cutter& cutter, std::size_t entry, std::size_t other) {
  if (data.entries[entry].duration != data.entries[other].duration) return false;
  const model::Cel first = cutter.cut(entry);
  const model::Cel second = cutter.cut(other);
  const bool same_pixels =
      first.image == second.image || (first.image && second.image && *first.image == *second.image);
  return first.position == second.position && same_pixels;
}

class TimelineReader {
 public:
  TimelineReader(const SheetData& data, const SpriteRuns& sprite, Diagnostics& diagnostics)
      : data_(data), sprite_(sprite), diagnostics_(diagnostics) {
    for (const std::size_t tag : sprite.tags) {
      timeline_.clips.push_back(data.tags[tag]);
      tagged_end_ = std::max(tagged_end_, data.tags[tag].to + 1);
    }
  }

  Timeline read(Cutter& cutter) {
    const auto listed = [](const Run& run) { return run.tag.has_value(); };
    if (std::ranges::none_of(sprite_.runs, &Run::names_a_tag)) {
      arrange_by_numbers();
    } else {
      const bool fits_tags = std::ranges::all_of(sprite_.runs, listed) && arrange_by_tags(cutter);
      if (!fits_tags) arrange_end_to_end();
    }
    warn_of_dropped_frames();
    fit_clips();
    return std::move(timeline_);
  }

 private:
  void set_length(std::int64_t frames, bool exported) {
    limits::check(frames, limits::frames, "frames", data_.file);
    timeline_.exported.assign(static_cast<std::size_t>(frames), exported);
  }

  // Whether the numbers of a lone run are frame numbers. They may as well count from 1, or be part of a title.
  [[nodiscard]] bool trusts_numbers(const Run& run) const {
    if (run.numbers.empty() || run.numbers.back() >= limits::frames || !data_.from_editor) return false;
    // 1, 2, 3 under tags that end on frame 2 count from 1.
    if (run.numbers.front() == 1 && !has_gaps(run) && tagged_end_ == run.count) return false;
    // The tags need more frames than there are entries, so some were dropped.
    if (tagged_end_ > run.count) return true;
    return run.native_extension && run.count > 1 && (has_gaps(run) || tagged_end_ > 0 || !sprite_.slices.empty());
  }

  // Aseprite 1.2 keeps the sprite's frame numbers in the names when it exports one tag.
  bool arrange_as_one_tag(const Run& run) {
    if (run.numbers.empty() || run.numbers.front() == 0 || has_gaps(run) || timeline_.clips.size() < 2) return false;
    const auto tag = std::ranges::find_if(timeline_.clips, [&](const model::Clip& clip) {
      return clip.from == run.numbers.front() && clip.to == run.numbers.back();
    });
    if (tag == timeline_.clips.end()) return false;
    set_length(tag->to + 1, false);
    std::fill(timeline_.exported.begin() + tag->from, timeline_.exported.end(), true);
    timeline_.frames = {run.numbers};
    timeline_.clips = {*tag};
    return true;
  }

  void arrange_by_numbers() {
    const Run& lone = sprite_.runs.front();
    if (sprite_.runs.size() == 1 && arrange_as_one_tag(lone)) return;
    const bool by_numbers = sprite_.runs.size() > 1 || trusts_numbers(lone);
    const int shift = sprite_.runs.size() > 1 && counts_from_one() ? -1 : 0;
    int end = 0;
    for (const Run& run : sprite_.runs) {
      timeline_.frames.push_back(by_numbers ? shifted_numbers(run, shift) : counted_from(0, run.count));
      end = std::max(end, timeline_.frames.back().back() + 1);
    }
    // Where some empty frames were dropped, tags that reach past the last entry show that the last ones were too.
    const bool dropped = std::ranges::any_of(sprite_.runs, [&](const Run& run) { return run.count < end; });
    set_length(dropped && tagged_end_ <= limits::frames ? std::max(end, tagged_end_) : end, true);
    const bool starts_late = lone.count > 1 && !lone.numbers.empty() && lone.numbers.front() > 1;
    if (!by_numbers && lone.native_extension && starts_late) {
      diagnostics_.warn(data_.about(
          lone.first,
          fmt::format("the frames before \"{}\" are missing, so it becomes frame 0", data_.entries[lone.first].name),
          "export all frames, without --ignore-empty"));
    }
  }

  // As a format such as {frame001} does. Numbers from 0 whose first frame was empty look the same, but for the tags.
  [[nodiscard]] bool counts_from_one() const {
    int last = 0;
    for (const Run& run : sprite_.runs) {
      if (run.numbers.empty() || run.numbers.front() == 0) return false;
      last = std::max(last, run.numbers.back());
    }
    return tagged_end_ == last || (tagged_end_ < last && !sprite_.runs.front().native_extension);
  }

  // A run's numbers count from the start of its tag, from 0 or from 1, or else from the start of the sprite.
  static std::optional<std::vector<int>> frames_in_tag(const Run& run, const model::Clip& tag) {
    if (run.count == tag.to - tag.from + 1) return counted_from(tag.from, run.count);
    for (const int shift : {tag.from, 0}) {
      std::vector<int> frames = shifted_numbers(run, shift);
      if (frames.front() >= tag.from && frames.back() <= tag.to) return frames;
    }
    return std::nullopt;
  }

  // False when the entries and the tags contradict each other.
  bool arrange_by_tags(Cutter& cutter) {
    std::map<std::tuple<std::optional<std::size_t>, std::optional<std::string>, int>, std::size_t> taken;
    std::set<std::size_t> tags;
    int end = 0;
    for (const Run& run : sprite_.runs) {
      const std::size_t tag = run.tag.value_or(0);
      const std::optional<std::vector<int>> frames = frames_in_tag(run, data_.tags[tag]);
      if (!frames) return false;
      for (std::size_t index = 0; index < frames->size(); ++index) {
        const auto [first, is_new] =
            taken.try_emplace({run.layer, run.label.layer, (*frames)[index]}, run.first + index);
        if (!is_new && !look_alike(data_, cutter, first->second, run.first + index)) return false;
      }
      timeline_.frames.push_back(*frames);
      tags.insert(tag);
      end = std::max(end, data_.tags[tag].to + 1);
    }
    set_length(end, false);
    timeline_.clips.clear();
    int covered_end = 0;
    for (const std::size_t listed : tags) {
      const model::Clip& tag = timeline_.clips.emplace_back(data_.tags[listed]);
      std::fill(timeline_.exported.begin() + tag.from, timeline_.exported.begin() + tag.to + 1, true);
      if (tags.size() > 1 && tag.from > covered_end) {
        diagnostics_.warn(data_.about(
            "meta.frameTags",
            fmt::format("frames {} to {}, before tag \"{}\", are in no exported tag, so the later frames move up",
                        covered_end, tag.from - 1, tag.name),
            "export without --split-tags"));
      }
      covered_end = std::max(covered_end, tag.to + 1);
    }
    return true;
  }

  // Each tag's entries become a clip of their own, whatever the listed ranges say.
  void arrange_end_to_end() {
    timeline_ = {.editor_numbers = false};
    std::int64_t start = 0;
    std::int64_t end = 0;
    const Run* previous = nullptr;
    for (const Run& run : sprite_.runs) {
      const bool next_layer = previous != nullptr && previous->label.tag == run.label.tag && previous->tag == run.tag &&
                              (previous->label.layer != run.label.layer || previous->layer != run.layer);
      if (!next_layer) start = end;
      const bool numbered =
          run.label.marked_tag && !run.numbers.empty() && (run.label.layer || run.numbers.front() == 0);
      end = std::max(end, start + (numbered ? run.numbers.back() + 1 : run.count));
      limits::check(end, limits::frames, "frames", data_.file);
      timeline_.frames.push_back(numbered ? shifted_numbers(run, static_cast<int>(start))
                                          : counted_from(static_cast<int>(start), run.count));
      previous = &run;
      if (!run.label.tag) continue;
      if (!next_layer) timeline_.clips.push_back(run.tag ? data_.tags[*run.tag] : model::Clip{.name = *run.label.tag});
      timeline_.clips.back().from = static_cast<int>(start);
      timeline_.clips.back().to = static_cast<int>(end - 1);
    }
    set_length(end, true);
    if (data_.tags.empty()) {
      diagnostics_.warn(data_.about(
          "meta.frameTags", "the tags are not listed, so the clips come from the entries' names and all loop forward",
          "export with --list-tags"));
    } else {
      diagnostics_.warn(data_.about(
          "meta.frameTags",
          "the tags' ranges do not fit the entries, so the clips come from the entries' names; slices and cel data "
          "are left out",
          "export with Aseprite's own --filename-format, and without --split-tags"));
    }
  }

  void warn_of_dropped_frames() {
    std::vector<bool> dropped = timeline_.exported;
    for (const std::vector<int>& frames : timeline_.frames) {
      for (const int frame : frames) dropped[frame] = false;
    }
    const auto count = std::count(dropped.begin(), dropped.end(), true);
    if (count == 0) return;
    const auto first = std::find(dropped.begin(), dropped.end(), true) - dropped.begin();
    diagnostics_.warn(data_.about(
        "frames",
        count == 1 ? fmt::format("frame {} has no entry; it is kept as an empty frame, but its duration is lost and "
                                 "taken to be 100 ms",
                                 first)
                   : fmt::format("{} frames have no entry, frame {} first; they are kept as empty frames, but their "
                                 "durations are lost and taken to be 100 ms",
                                 count, first),
        "export without --ignore-empty"));
  }

  void fit_clips() {
    const auto end = static_cast<int>(timeline_.exported.size());
    for (model::Clip& clip : timeline_.clips) {
      if (clip.to < end) continue;
      diagnostics_.warn(data_.about(
          "meta.frameTags",
          fmt::format("tag \"{}\" covers frames {} to {}, but the export ends at frame {}, so it is {}", clip.name,
                      clip.from, clip.to, end - 1, clip.from < end ? "cut short" : "left out"),
          "export without --frame-range and --ignore-empty; after --frame-range the other tags are out of place too"));
      clip.to = end - 1;
    }
    std::erase_if(timeline_.clips, [](const model::Clip& clip) { return clip.from > clip.to; });
  }

  const SheetData& data_;
  const SpriteRuns& sprite_;
  Diagnostics& diagnostics_;
  Timeline timeline_;
  int tagged_end_ = 0;  // One past the last frame of any tag.
};

}  // namespace

Timeline timeline_of(const SheetData& data, const SpriteRuns& sprite, Cutter& cutter, Diagnostics& diagnostics) {
  return TimelineReader(data, sprite, diagnostics).read(cutter);
}

}  // namespace spritepipe::formats::sheet
