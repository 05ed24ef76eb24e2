#include "formats/sheet/plans.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "formats/sheet/owners.hpp"

namespace spritepipe::formats::sheet {
namespace {

template <class Test>
bool any_run(const std::vector<Run>& runs, Test test) {
  return std::any_of(runs.begin(), runs.end(), test);
}

int last_tagged_frame(const Document& document) {
  int last = -1;
  for (const model::Clip& tag : document.tags) last = std::max(last, tag.to);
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
bool runs_follow_tags(const Document& document, const std::vector<Run>& runs) {
  const auto follows = [](const Run& run, const model::Clip& tag) {
    return run.count == tag.to - tag.from + 1 && run.label.tag.value_or(tag.name) == tag.name;
  };
  return runs.size() > 1 && std::equal(runs.begin(), runs.end(), document.tags.begin(), document.tags.end(), follows) &&
         !any_run(runs, [&](const Run& run) { return run.label.title != runs.front().label.title; });
}

// As with a format such as "{tag}_{tagframe}", which changes the names and nothing else.
bool runs_lie_in_their_tags(const Document& document, const std::vector<Run>& runs, const LabelReader& labels) {
  return !any_run(runs, [&](const Run& run) {
    if (!run.label.tag) return false;
    const std::vector<std::size_t>& places = labels.tags().at(*run.label.tag);
    return std::none_of(places.begin(), places.end(), [&](std::size_t place) {
      const auto first = static_cast<int>(run.first);
      return document.tags[place].from <= first && first <= document.tags[place].to;
    });
  });
}

// As after an edit of some names. Another sprite or layer would have started its numbers again.
bool numbers_are_positions(const std::vector<Run>& runs) {
  const auto in_place = [](const Run& run) {
    return !run.numbers.empty() && run.numbers.front() == static_cast<int>(run.first);
  };
  return any_run(runs, [&](const Run& run) { return run.first > 0 && in_place(run); }) &&
         !any_run(runs, [&](const Run& run) { return !run.numbers.empty() && !in_place(run); });
}

// As with --tag under a name format of the user's.
bool is_one_whole_tag(const Document& document, const Run& run, const LabelReader& labels) {
  if (!run.label.tag || (run.native_extension && run.stem == *run.label.tag)) return false;
  const model::Clip& tag = document.tags[labels.tags().at(*run.label.tag).front()];
  return run.count == tag.to - tag.from + 1 && last_tagged_frame(document) >= run.count;
}

bool is_plain_timeline(const Document& document, const std::vector<Run>& runs, const LabelReader& labels) {
  if (!document.from_editor && document.tags.empty()) return false;
  if (numbers_rise_throughout(runs) || numbers_are_positions(runs)) return true;
  const int last = last_tagged_frame(document);
  if (last < 0 || last >= static_cast<int>(document.entries.size())) return false;
  if (any_run(runs, [](const Run& run) { return run.label.tag.has_value(); }))
    return runs_lie_in_their_tags(document, runs, labels);
  const bool one_stem = !any_run(runs, [&](const Run& run) { return run.stem != runs.front().stem; });
  if (one_stem && last + 1 < static_cast<int>(document.entries.size())) return false;
  // No sprite or layer of its own would be long enough for the tags.
  return !any_run(runs, [&](const Run& run) {
    return std::max(run.count - 1, run.numbers.empty() ? 0 : run.numbers.back()) >= last;
  });
}

Run joined_runs(const std::vector<Run>& runs) {
  Run all{.first = runs.front().first, .native_extension = runs.size() == 1 && runs.front().native_extension};
  const bool numbered = numbers_rise_throughout(runs);
  for (const Run& run : runs) {
    all.count += run.count;
    if (numbered) all.numbers.insert(all.numbers.end(), run.numbers.begin(), run.numbers.end());
  }
  return all;
}

// With split layers, a format such as "{layer}_{tag}_{frame}" cuts each layer's timeline where the tag changes.
void join_each_layers_runs(std::vector<Run>& runs) {
  if (any_run(runs, [](const Run& run) { return !run.label.layer || run.label.marked_tag; })) return;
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

bool starts_sprite(const Document& document, const Run& previous, const Run& run) {
  if (run.label.title != previous.label.title ||
      document.entries[run.first].canvas != document.entries[previous.first].canvas)
    return true;
  if (run.tag && previous.tag) {
    return !run.label.marked_tag && run.tag != previous.tag &&
           tags_start_anew(document.tags[*previous.tag], document.tags[*run.tag]);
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

std::vector<Plan> plans_by_title(const Document& document, std::vector<Run> runs) {
  std::vector<Plan> plans;
  for (Run& run : runs) {
    if (plans.empty() || starts_sprite(document, plans.back().runs.back(), run)) plans.emplace_back();
    plans.back().runs.push_back(std::move(run));
  }
  for (Plan& plan : plans) plan.title = shared_title(plan.runs);
  return plans;
}

bool runs_follow_layers(const Document& document, const std::vector<Run>& runs) {
  return runs.size() == document.layers.size() && !any_run(runs, [&](const Run& run) {
           return run.stem != runs.front().stem || run.count != runs.front().count ||
                  run.count <= last_tagged_frame(document);
         });
}

// Runs of equal canvases whose names hold no layer, no "#tag" and no sure title.
void settle_unmarked_runs(const Document& document, std::vector<Run>& runs, const LabelReader& labels,
                          Diagnostics& diagnostics) {
  const std::string hint = "export with Aseprite's own --filename-format, and with --list-tags and --list-layers";
  const bool tags_restart = tag_groups(document.tags).size() > 1;
  if (runs_follow_tags(document, runs) && !tags_restart && !numbers_rise_throughout(runs)) {
    for (std::size_t index = 0; index < runs.size(); ++index) runs[index].label.tag = document.tags[index].name;
    return;
  }
  if (is_plain_timeline(document, runs, labels)) {
    runs = {joined_runs(runs)};
    return;
  }
  const bool titled = any_run(runs, [&](const Run& run) {
    return run.stem != runs.front().stem &&
           (run.native_extension || !document.from_editor || document.entries[run.first].name.ends_with(".png"));
  });
  if (titled || tags_restart || any_run(runs, [](const Run& run) { return run.label.tag.has_value(); })) return;

  const std::string& name = document.entries[runs[1].first].name;
  if (runs_follow_layers(document, runs)) {
    diagnostics.warn(document.about(
        runs[1].first,
        fmt::format("the numbers start again at \"{}\"; each run of them is taken for the next listed layer", name),
        hint));
    for (std::size_t index = 0; index < runs.size(); ++index)
      runs[index].label.layer = document.layers[index].path.back();
    return;
  }
  if (any_run(runs, [](const Run& run) { return run.count > 1; })) {
    diagnostics.warn(document.about(runs[1].first,
                                    fmt::format("\"{}\" seems to start another sprite, tag or layer, but the export "
                                                "does not say which; all entries are read as one sprite's frames",
                                                name),
                                    hint));
  }
  runs = {joined_runs(runs)};
}

// One name for all entries hides where a layer or a sprite ends; only the lists can hint that there are several.
void warn_of_hidden_runs(const Document& document, const Run& run, Diagnostics& diagnostics) {
  const int tagged = last_tagged_frame(document) + 1;
  const auto layers = static_cast<int>(document.layers.size());
  const bool like_layers =
      run.numbers.empty() && layers > 1 && run.count % layers == 0 && tagged > 0 && run.count / layers >= tagged;
  if (!like_layers && (tag_groups(document.tags).size() < 2 || tagged >= run.count || !run.numbers.empty())) return;
  diagnostics.warn(document.about(0,
                                  fmt::format("the {} entries share one name and the tags cover only {}, so they may "
                                              "be several layers or sprites; they are read as one sprite's frames",
                                              run.count, tagged),
                                  "put {title}, {layer} and {frame} into --filename-format"));
}

void warn_of_repeated_title(const Document& document, const std::vector<Plan>& plans, Diagnostics& diagnostics) {
  for (std::size_t plan = 1; document.from_editor && plan < plans.size(); ++plan) {
    const std::size_t entry = plans[plan].runs.front().first;
    if (plans[plan].title != plans[plan - 1].title) continue;
    if (document.entries[entry].canvas != document.entries[entry - 1].canvas) continue;
    return diagnostics.warn(document.about(
        entry,
        fmt::format("\"{}\" is taken to start another sprite of the same title, but may start a layer or a tag",
                    document.entries[entry].name),
        "put {title}, {layer} and {tag} into --filename-format"));
  }
}

}  // namespace

std::vector<Plan> plans_of(const Document& document, Diagnostics& diagnostics) {
  const LabelReader labels(document);
  std::vector<Run> runs = runs_of(document, labels, diagnostics);
  const bool told_apart = any_run(runs, [&](const Run& run) {
    return run.label.layer || run.label.marked_tag ||
           document.entries[run.first].canvas != document.entries.front().canvas;
  });
  if (!told_apart && runs.size() == 1) {
    warn_of_hidden_runs(document, runs.front(), diagnostics);
    if (!is_one_whole_tag(document, runs.front(), labels)) runs = {joined_runs(runs)};
  } else if (!told_apart) {
    settle_unmarked_runs(document, runs, labels, diagnostics);
  }
  join_each_layers_runs(runs);
  match_with_lists(runs, labels);
  std::vector<Plan> plans = plans_by_title(document, std::move(runs));
  warn_of_repeated_title(document, plans, diagnostics);
  share_out_lists(document, plans, diagnostics);
  return plans;
}

}  // namespace spritepipe::formats::sheet
