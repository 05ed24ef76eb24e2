// An export is a flat list of named rectangles. It may be one sprite's frames, or hold several layers, tags or sprites,
// and only the names, the canvas sizes and the lists in `meta` say which. This decides, in four steps:
// 1. The entries are cut into runs by their names (runs.cpp).
// 2. If no name marks a layer or a tag and all canvases are equal, the runs may be an accident of naming. They are
//    weighed against the lists, and become tags, layers, sprites or one plain timeline (`settle_unmarked_runs`).
// 3. Neighbouring runs form one sprite until the title or the canvas changes, or the frames or tags start again.
// 4. The listed tags and slices are shared out among the sprites (owners.cpp).
//
// So "fox (body) 0", "fox (tail) 0", "cub (body) 0" are three runs and two sprites, the fox with two layers. But
// "idle_0", "idle_1", "run_0", "run_1", under the tags idle on 0 to 1 and run on 2 to 3, are one sprite of four frames.

#include "formats/sheet/split_sprites.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"

namespace spritepipe::formats::sheet {
namespace {

int last_tagged_frame(const SheetData& data) {
  int last = -1;
  for (const model::Clip& tag : data.tags) last = std::max(last, tag.to);
  return last;
}

bool numbers_rise_throughout(const std::vector<Run>& runs) {
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (runs[index].numbers.empty() || (index > 0 && runs[index].numbers.front() <= runs[index - 1].numbers.back()))
      return false;
  }
  return true;
}

// As with --split-tags under a name format of the user's: run after run is as long as tag after tag.
bool runs_follow_tags(const SheetData& data, const std::vector<Run>& runs) {
  const auto follows = [](const Run& run, const model::Clip& tag) {
    return run.count == tag.to - tag.from + 1 && run.label.tag.value_or(tag.name) == tag.name;
  };
  return runs.size() > 1 && std::equal(runs.begin(), runs.end(), data.tags.begin(), data.tags.end(), follows) &&
         std::ranges::none_of(runs, [&](const Run& run) { return run.label.title != runs.front().label.title; });
}

// As with a format such as "{tag}_{tagframe}", which changes the names and nothing else.
bool runs_lie_in_their_tags(const SheetData& data, const std::vector<Run>& runs, const LabelReader& labels) {
  return std::ranges::all_of(runs, [&](const Run& run) {
    const auto first = static_cast<int>(run.first);
    const auto holds_it = [&](std::size_t tag) { return data.tags[tag].from <= first && first <= data.tags[tag].to; };
    return !run.label.tag || std::ranges::any_of(positions_of(run.label.tag, labels.tags()), holds_it);
  });
}

// As after an edit of some names. Another sprite or layer would have started its numbers again.
bool numbers_are_positions(const std::vector<Run>& runs) {
  const auto is_position = [](const Run& run) {
    return !run.numbers.empty() && run.numbers.front() == static_cast<int>(run.first);
  };
  return std::ranges::any_of(runs, [&](const Run& run) { return run.first > 0 && is_position(run); }) &&
         std::ranges::none_of(runs, [&](const Run& run) { return !run.numbers.empty() && !is_position(run); });
}

// As with --tag under a name format of the user's.
bool is_one_whole_tag(const SheetData& data, const Run& run, const LabelReader& labels) {
  if (!run.label.tag || (run.native_extension && run.stem == *run.label.tag)) return false;
  const model::Clip& tag = data.tags[labels.tags().at(*run.label.tag).front()];
  return run.count == tag.to - tag.from + 1 && last_tagged_frame(data) >= run.count;
}

// Whether the runs, though their names differ, are the frames of one sprite in order.
bool is_plain_timeline(const SheetData& data, const std::vector<Run>& runs, const LabelReader& labels) {
  if (!data.from_editor && data.tags.empty()) return false;
  if (numbers_rise_throughout(runs) || numbers_are_positions(runs)) return true;
  const int last = last_tagged_frame(data);
  if (last < 0 || last >= static_cast<int>(data.entries.size())) return false;
  if (std::ranges::any_of(runs, &Run::names_a_tag)) return runs_lie_in_their_tags(data, runs, labels);
  const bool one_stem = std::ranges::none_of(runs, [&](const Run& run) { return run.stem != runs.front().stem; });
  if (one_stem && last + 1 < static_cast<int>(data.entries.size())) return false;
  // No sprite or layer of its own would be long enough for the tags.
  return std::ranges::none_of(runs, [&](const Run& run) {
    return std::max(run.count - 1, run.numbers.empty() ? 0 : run.numbers.back()) >= last;
  });
}

Run joined_runs(const std::vector<Run>& runs) {
  Run all{.first = runs.front().first, .native_extension = runs.size() == 1 && runs.front().native_extension};
  const bool numbered = numbers_rise_throughout(runs);
  for (const Run& run : runs) {
    all.count += run.count;
    if (numbered) append(all.numbers, run.numbers);
  }
  return all;
}

// With split layers, a format such as "{layer}_{tag}_{frame}" cuts each layer's timeline where the tag changes.
void join_each_layers_runs(std::vector<Run>& runs) {
  if (std::ranges::any_of(runs, [](const Run& run) { return !run.label.layer || run.label.marked_tag; })) return;
  std::vector<Run> layers;
  bool cut = false;
  for (auto first = runs.begin(); first != runs.end();) {
    const auto end = std::find_if(first, runs.end(), [&](const Run& run) {
      return run.label.layer != first->label.layer || run.label.title != first->label.title;
    });
    const std::vector<Run> pieces(first, end);
    if (!numbers_rise_throughout(pieces)) return;
    cut |= pieces.size() > 1;
    layers.push_back(joined_runs(pieces));
    layers.back().label = {.title = first->label.title, .layer = first->label.layer};
    first = end;
  }
  if (cut) runs = std::move(layers);
}

bool starts_sprite(const SheetData& data, const Run& previous, const Run& run) {
  if (run.label.title != previous.label.title || data.entries[run.first].canvas != data.entries[previous.first].canvas)
    return true;
  if (run.tag && previous.tag) {
    return !run.label.marked_tag && run.tag != previous.tag &&
           tags_start_anew(data.tags[*previous.tag], data.tags[*run.tag]);
  }
  return !run.label.layer && !run.label.tag && !previous.label.tag;
}

// A format such as "{title}_{tag}" with tags renamed the same way leaves the title only as the stems' common start.
std::string shared_title(const std::vector<Run>& runs) {
  if (!runs.front().label.title.empty()) return runs.front().label.title;
  std::string_view shared = runs.front().stem;
  for (const Run& run : runs) {
    const auto ends = std::mismatch(shared.begin(), shared.end(), run.stem.begin(), run.stem.end());
    if (ends.first != shared.end())
      shared = shared.substr(0, shared.find_last_of(" _-:./", ends.first - shared.begin()) + 1);
  }
  return trimmed_name(shared);
}

std::vector<SpriteRuns> sprites_by_title(const SheetData& data, std::vector<Run> runs) {
  std::vector<SpriteRuns> sprites;
  for (Run& run : runs) {
    if (sprites.empty() || starts_sprite(data, sprites.back().runs.back(), run)) sprites.emplace_back();
    sprites.back().runs.push_back(std::move(run));
  }
  for (SpriteRuns& sprite : sprites) sprite.title = shared_title(sprite.runs);
  return sprites;
}

bool runs_follow_layers(const SheetData& data, const std::vector<Run>& runs) {
  const auto is_like_the_first = [&](const Run& run) { return run.stem == runs[0].stem && run.count == runs[0].count; };
  return runs.size() == data.layers.size() && std::ranges::all_of(runs, is_like_the_first) &&
         runs[0].count > last_tagged_frame(data);
}

// Runs of equal canvases whose names hold no layer, no "#tag" and no sure title.
void settle_unmarked_runs(const SheetData& data, std::vector<Run>& runs, const LabelReader& labels,
                          Diagnostics& diagnostics) {
  const std::string hint = "export with Aseprite's own --filename-format, and with --list-tags and --list-layers";
  const bool tags_restart = tag_groups(data.tags).size() > 1;
  if (runs_follow_tags(data, runs) && !tags_restart && !numbers_rise_throughout(runs)) {
    for (std::size_t index = 0; index < runs.size(); ++index) runs[index].label.tag = data.tags[index].name;
    return;
  }
  if (is_plain_timeline(data, runs, labels)) {
    runs = {joined_runs(runs)};
    return;
  }
  const bool titled = std::ranges::any_of(runs, [&](const Run& run) {
    return run.stem != runs.front().stem &&
           (run.native_extension || !data.from_editor || data.entries[run.first].name.ends_with(".png"));
  });
  if (titled || tags_restart || std::ranges::any_of(runs, &Run::names_a_tag)) return;

  const std::string& name = data.entries[runs[1].first].name;
  if (runs_follow_layers(data, runs)) {
    diagnostics.warn(data.about(
        runs[1].first,
        fmt::format("the numbers start again at \"{}\"; each run of them is taken for the next listed layer", name),
        hint));
    for (std::size_t index = 0; index < runs.size(); ++index) runs[index].label.layer = data.layers[index].path.back();
    return;
  }
  if (std::ranges::any_of(runs, [](const Run& run) { return run.count > 1; })) {
    diagnostics.warn(data.about(runs[1].first,
                                fmt::format("\"{}\" seems to start another sprite, tag or layer, but the export "
                                            "does not say which; all entries are read as one sprite's frames",
                                            name),
                                hint));
  }
  runs = {joined_runs(runs)};
}

// One name for all entries hides where a layer or a sprite ends; only the lists can hint that there are several.
void warn_of_hidden_runs(const SheetData& data, const Run& run, Diagnostics& diagnostics) {
  const int tagged = last_tagged_frame(data) + 1;
  const auto layers = static_cast<int>(data.layers.size());
  const bool like_layers = layers > 1 && run.count % layers == 0 && tagged > 0 && run.count / layers >= tagged;
  const bool like_sprites = tag_groups(data.tags).size() > 1 && tagged < run.count;
  if (!run.numbers.empty() || !(like_layers || like_sprites)) return;
  diagnostics.warn(data.about(0,
                              fmt::format("the {} entries share one name and the tags cover only {}, so they may "
                                          "be several layers or sprites; they are read as one sprite's frames",
                                          run.count, tagged),
                              "put {title}, {layer} and {frame} into --filename-format"));
}

void warn_of_repeated_title(const SheetData& data, const std::vector<SpriteRuns>& sprites, Diagnostics& diagnostics) {
  for (std::size_t sprite = 1; data.from_editor && sprite < sprites.size(); ++sprite) {
    const std::size_t entry = sprites[sprite].runs.front().first;
    if (sprites[sprite].title != sprites[sprite - 1].title) continue;
    if (data.entries[entry].canvas != data.entries[entry - 1].canvas) continue;
    return diagnostics.warn(data.about(
        entry,
        fmt::format("\"{}\" is taken to start another sprite of the same title, but may start a layer or a tag",
                    data.entries[entry].name),
        "put {title}, {layer} and {tag} into --filename-format"));
  }
}

}  // namespace

std::vector<SpriteRuns> split_into_sprites(const SheetData& data, Diagnostics& diagnostics) {
  const LabelReader labels(data);
  std::vector<Run> runs = runs_of(data, labels, diagnostics);
  const bool told_apart = std::ranges::any_of(runs, [&](const Run& run) {
    return run.label.layer || run.label.marked_tag || data.entries[run.first].canvas != data.entries.front().canvas;
  });
  if (!told_apart && runs.size() == 1) {
    warn_of_hidden_runs(data, runs.front(), diagnostics);
    if (!is_one_whole_tag(data, runs.front(), labels)) runs = {joined_runs(runs)};
  } else if (!told_apart) {
    settle_unmarked_runs(data, runs, labels, diagnostics);
  }
  join_each_layers_runs(runs);
  match_with_lists(runs, labels);
  std::vector<SpriteRuns> sprites = sprites_by_title(data, std::move(runs));
  warn_of_repeated_title(data, sprites, diagnostics);
  share_out_lists(data, sprites, diagnostics);
  return sprites;
}

}  // namespace spritepipe::formats::sheet
