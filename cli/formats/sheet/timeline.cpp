#include "formats/sheet/timeline.hpp"

#include <fmt/core.h>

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

class TimelineReader {
 public:
  TimelineReader(const Document& document, const Plan& plan, Diagnostics& diagnostics)
      : document_(document), plan_(plan), diagnostics_(diagnostics) {
    for (const std::size_t tag : plan.tags) {
      timeline_.clips.push_back(document.tags[tag]);
      tagged_end_ = std::max(tagged_end_, document.tags[tag].to + 1);
    }
  }

  Timeline read(const LookAlike& look_alike) {
    const auto tagged = [](const Run& run) { return run.label.tag.has_value(); };
    const auto listed = [](const Run& run) { return run.tag.has_value(); };
    if (std::none_of(plan_.runs.begin(), plan_.runs.end(), tagged)) {
      place_by_numbers();
    } else if (!std::all_of(plan_.runs.begin(), plan_.runs.end(), listed) || !place_by_tags(look_alike)) {
      place_end_to_end();
    }
    warn_of_dropped_frames();
    fit_clips();
    return std::move(timeline_);
  }

 private:
  void warn(std::string place, std::string cause, std::string hint) {
    diagnostics_.warn(
        {.file = document_.file, .place = std::move(place), .cause = std::move(cause), .hint = std::move(hint)});
  }

  void set_length(std::int64_t frames, bool exported) {
    limits::check(frames, limits::frames, "frames", document_.file);
    timeline_.exported.assign(static_cast<std::size_t>(frames), exported);
  }

  // Whether the numbers of a lone run are frame numbers. They may as well count from 1, or be part of a title.
  [[nodiscard]] bool trusts_numbers(const Run& run) const {
    if (run.numbers.empty() || run.numbers.back() >= limits::frames || !document_.from_editor) return false;
    if (run.numbers.front() == 1 && !has_gaps(run) && tagged_end_ == run.count) return false;
    if (tagged_end_ > run.count) return true;
    return run.native_extension && run.count > 1 && (has_gaps(run) || tagged_end_ > 0 || !plan_.slices.empty());
  }

  // Aseprite 1.2 keeps the sprite's frame numbers in the names when it exports one tag.
  bool place_as_one_tag(const Run& run) {
    if (run.numbers.empty() || run.numbers.front() == 0 || has_gaps(run) || timeline_.clips.size() < 2) return false;
    const auto tag = std::find_if(timeline_.clips.begin(), timeline_.clips.end(), [&](const model::Clip& clip) {
      return clip.from == run.numbers.front() && clip.to == run.numbers.back();
    });
    if (tag == timeline_.clips.end()) return false;
    set_length(tag->to + 1, false);
    std::fill(timeline_.exported.begin() + tag->from, timeline_.exported.end(), true);
    timeline_.frames = {run.numbers};
    timeline_.clips = {*tag};
    return true;
  }

  void place_by_numbers() {
    const Run& lone = plan_.runs.front();
    if (plan_.runs.size() == 1 && place_as_one_tag(lone)) return;
    const bool by_numbers = plan_.runs.size() > 1 || trusts_numbers(lone);
    const int shift = plan_.runs.size() > 1 && counts_from_one() ? -1 : 0;
    int end = 0;
    for (const Run& run : plan_.runs) {
      timeline_.frames.push_back(by_numbers ? shifted_numbers(run, shift) : counted_from(0, run.count));
      end = std::max(end, timeline_.frames.back().back() + 1);
    }
    // Where some empty frames were dropped, tags that reach past the last entry show that the last ones were too.
    const bool dropped =
        std::any_of(plan_.runs.begin(), plan_.runs.end(), [&](const Run& run) { return run.count < end; });
    set_length(dropped && tagged_end_ <= limits::frames ? std::max(end, tagged_end_) : end, true);
    if (!by_numbers && lone.native_extension && lone.count > 1 && !lone.numbers.empty() && lone.numbers.front() > 1) {
      diagnostics_.warn(document_.about(lone.first,
                                        fmt::format("the frames before \"{}\" are missing, so it becomes frame 0",
                                                    document_.entries[lone.first].name),
                                        "export all frames, without --ignore-empty"));
    }
  }

  // As a format such as {frame001} does. Numbers from 0 whose first frame was empty look the same, but for the tags.
  [[nodiscard]] bool counts_from_one() const {
    int last = 0;
    for (const Run& run : plan_.runs) {
      if (run.numbers.empty() || run.numbers.front() == 0) return false;
      last = std::max(last, run.numbers.back());
    }
    return tagged_end_ == last || (tagged_end_ < last && !plan_.runs.front().native_extension);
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
  bool place_by_tags(const LookAlike& look_alike) {
    std::map<std::tuple<std::optional<std::size_t>, std::optional<std::string>, int>, std::size_t> taken;
    std::set<std::size_t> tags;
    int end = 0;
    for (const Run& run : plan_.runs) {
      const std::size_t tag = run.tag.value_or(0);
      const std::optional<std::vector<int>> frames = frames_in_tag(run, document_.tags[tag]);
      if (!frames) return false;
      for (std::size_t index = 0; index < frames->size(); ++index) {
        const auto [first, is_new] =
            taken.try_emplace({run.layer, run.label.layer, (*frames)[index]}, run.first + index);
        if (!is_new && !look_alike(first->second, run.first + index)) return false;
      }
      timeline_.frames.push_back(*frames);
      tags.insert(tag);
      end = std::max(end, document_.tags[tag].to + 1);
    }
    set_length(end, false);
    timeline_.clips.clear();
    int covered_end = 0;
    for (const std::size_t place : tags) {
      const model::Clip& tag = timeline_.clips.emplace_back(document_.tags[place]);
      std::fill(timeline_.exported.begin() + tag.from, timeline_.exported.begin() + tag.to + 1, true);
      if (tags.size() > 1 && tag.from > covered_end) {
        warn("meta.frameTags",
             fmt::format("frames {} to {}, before tag \"{}\", are in no exported tag, so the later frames move up",
                         covered_end, tag.from - 1, tag.name),
             "export without --split-tags");
      }
      covered_end = std::max(covered_end, tag.to + 1);
    }
    return true;
  }

  // Each tag's entries become a clip of their own, whatever the listed ranges say.
  void place_end_to_end() {
    timeline_ = {.editor_numbers = false};
    std::int64_t start = 0;
    std::int64_t end = 0;
    const Run* previous = nullptr;
    for (const Run& run : plan_.runs) {
      const bool next_layer = previous != nullptr && previous->label.tag == run.label.tag && previous->tag == run.tag &&
                              (previous->label.layer != run.label.layer || previous->layer != run.layer);
      if (!next_layer) start = end;
      const bool numbered =
          run.label.marked_tag && !run.numbers.empty() && (run.label.layer || run.numbers.front() == 0);
      end = std::max(end, start + (numbered ? run.numbers.back() + 1 : run.count));
      limits::check(end, limits::frames, "frames", document_.file);
      timeline_.frames.push_back(numbered ? shifted_numbers(run, static_cast<int>(start))
                                          : counted_from(static_cast<int>(start), run.count));
      previous = &run;
      if (!run.label.tag) continue;
      if (!next_layer)
        timeline_.clips.push_back(run.tag ? document_.tags[*run.tag] : model::Clip{.name = *run.label.tag});
      timeline_.clips.back().from = static_cast<int>(start);
      timeline_.clips.back().to = static_cast<int>(end - 1);
    }
    set_length(end, true);
    if (document_.tags.empty()) {
      warn("meta.frameTags", "the tags are not listed, so the clips come from the entries' names and all loop forward",
           "export with --list-tags");
    } else {
      warn("meta.frameTags",
           "the tags' ranges do not fit the entries, so the clips come from the entries' names; slices and cel data "
           "are left out",
           "export with Aseprite's own --filename-format, and without --split-tags");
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
    warn("frames",
         count == 1 ? fmt::format("frame {} has no entry; it is kept as an empty frame, but its duration is lost and "
                                  "taken to be 100 ms",
                                  first)
                    : fmt::format("{} frames have no entry, frame {} first; they are kept as empty frames, but their "
                                  "durations are lost and taken to be 100 ms",
                                  count, first),
         "export without --ignore-empty");
  }

  void fit_clips() {
    const auto end = static_cast<int>(timeline_.exported.size());
    for (model::Clip& clip : timeline_.clips) {
      if (clip.to < end) continue;
      warn("meta.frameTags",
           fmt::format("tag \"{}\" covers frames {} to {}, but the export ends at frame {}, so it is {}", clip.name,
                       clip.from, clip.to, end - 1, clip.from < end ? "cut short" : "left out"),
           "export without --frame-range and --ignore-empty; after --frame-range the other tags are out of place too");
      clip.to = end - 1;
    }
    std::erase_if(timeline_.clips, [](const model::Clip& clip) { return clip.from > clip.to; });
  }

  const Document& document_;
  const Plan& plan_;
  Diagnostics& diagnostics_;
  Timeline timeline_;
  int tagged_end_ = 0;
};

}  // namespace

Timeline timeline_of(const Document& document, const Plan& plan, const LookAlike& look_alike,
                     Diagnostics& diagnostics) {
  return TimelineReader(document, plan, diagnostics).read(look_alike);
}

}  // namespace spritepipe::formats::sheet
