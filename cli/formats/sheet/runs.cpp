#include "formats/sheet/runs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace spritepipe::formats::sheet {
namespace {

// The first entry whose number falls although its name rises as text, in a list that is wholly in text order.
std::optional<std::size_t> text_order_sign(const Document& document, const std::vector<NameParts>& names) {
  std::optional<std::size_t> sign;
  for (std::size_t entry = 1; entry < names.size(); ++entry) {
    if (document.entries[entry].name <= document.entries[entry - 1].name) return std::nullopt;
    const bool falls = names[entry].stem == names[entry - 1].stem && names[entry].number &&
                       names[entry].number < names[entry - 1].number;
    if (falls && !sign) sign = entry;
  }
  return sign;
}

bool is_listed_twice(const std::optional<std::string>& name, const LabelReader::Places& places) {
  const auto found = name ? places.find(*name) : places.end();
  return found != places.end() && found->second.size() > 1;
}

bool continues_run(const Run& run, const NameParts& name, const LabelReader& labels) {
  if (name.stem != run.stem || name.number.has_value() == run.numbers.empty()) return false;
  if (name.number) return *name.number > run.numbers.back();
  return !(run.label.marked_layer && is_listed_twice(run.label.layer, labels.layers())) &&
         !(run.label.marked_tag && is_listed_twice(run.label.tag, labels.tags()));
}

// The name of a run of one frame has no number, so "hero #attack 2" may be all of the tag "attack 2".
bool digits_end_a_tag(const NameParts& name, const Document& document, const LabelReader& labels) {
  if (!name.number || name.stem.find('#') == std::string::npos) return false;
  const Label label = labels.label_of(name.numbered_stem, name.native_extension);
  const auto listed = label.tag && label.marked_tag ? labels.tags().find(*label.tag) : labels.tags().end();
  if (listed == labels.tags().end()) return false;
  const model::Clip& tag = document.tags[listed->second.front()];
  return tag.from == tag.to;
}

bool is_inside_its_tag(const Run& run, int number, const Document& document, const LabelReader& labels) {
  const auto listed = run.label.tag ? labels.tags().find(*run.label.tag) : labels.tags().end();
  if (listed == labels.tags().end()) return false;
  const model::Clip& tag = document.tags[listed->second.front()];
  return number <= tag.to - tag.from;
}

// A layer that some names lack, or the only one that any has, was part of a title after all: "hero (copy)".
void drop_doubtful_layers(std::vector<Run>& runs, const Document& document) {
  std::set<std::string> names;
  bool all_named = true;
  bool all_marked = true;
  for (const Run& run : runs) {
    if (run.label.layer) names.insert(*run.label.layer);
    all_named &= run.label.layer.has_value();
    all_marked &= run.label.marked_layer;
  }
  if (all_named && (names.size() > 1 || (all_marked && !document.layers.empty())) && document.from_editor) return;
  for (Run& run : runs) {
    if (!run.label.layer || (run.label.marked_layer && !document.layers.empty())) continue;
    if (!run.label.tag) run.label.title = trimmed_name(run.stem);
    run.label.layer.reset();
    run.label.marked_layer = false;
  }
}

// The first place of `name` from `start` on, or else its first of all.
std::optional<std::size_t> listed_place(const std::optional<std::string>& name, const LabelReader::Places& places,
                                        std::size_t start) {
  const auto found = name ? places.find(*name) : places.end();
  if (found == places.end()) return std::nullopt;
  const auto next = std::lower_bound(found->second.begin(), found->second.end(), start);
  return next != found->second.end() ? *next : found->second.front();
}

}  // namespace

std::vector<Run> runs_of(const Document& document, const LabelReader& labels, Diagnostics& diagnostics) {
  std::vector<NameParts> names;
  names.reserve(document.entries.size());
  for (const Entry& entry : document.entries) names.push_back(parts_of_name(entry.name));
  if (const std::optional<std::size_t> sign = text_order_sign(document, names)) {
    diagnostics.warn(document.about(
        *sign,
        fmt::format("\"{}\" follows \"{}\": the entries were sorted as text, and will play in that order",
                    document.entries[*sign].name, document.entries[*sign - 1].name),
        "export with --format json-array, whose order other tools keep, or pad the numbers with zeros"));
    for (NameParts& name : names) name.number.reset();
  }

  std::vector<Run> runs;
  for (std::size_t entry = 0; entry < names.size(); ++entry) {
    NameParts& name = names[entry];
    const bool next_in_tag = !runs.empty() && name.number && continues_run(runs.back(), name, labels) &&
                             is_inside_its_tag(runs.back(), *name.number, document, labels);
    if (!next_in_tag && digits_end_a_tag(name, document, labels))
      name = {name.numbered_stem, std::nullopt, {}, name.native_extension};
    if (runs.empty() || !continues_run(runs.back(), name, labels)) {
      runs.push_back({.first = entry,
                      .stem = name.stem,
                      .native_extension = name.native_extension,
                      .label = labels.label_of(name.stem, name.native_extension)});
    }
    ++runs.back().count;
    if (name.number) runs.back().numbers.push_back(*name.number);
  }
  drop_doubtful_layers(runs, document);
  return runs;
}

void match_with_lists(std::vector<Run>& runs, const LabelReader& labels) {
  std::size_t sprite_start = 0;  // Of this sprite's layers in the list.
  std::size_t layers_end = 0;
  std::size_t next_tag = 0;
  const Run* previous = nullptr;
  for (Run& run : runs) {
    const bool same_sprite = previous != nullptr && previous->label.title == run.label.title;
    if (!same_sprite) sprite_start = layers_end;
    const bool same_tag_name = same_sprite && previous->label.tag == run.label.tag;
    run.layer = listed_place(run.label.layer, labels.layers(),
                             same_tag_name && previous->layer ? *previous->layer + 1 : sprite_start);
    const bool next_layer =
        same_tag_name && (run.layer ? run.layer > previous->layer : run.label.layer != previous->label.layer);
    run.tag = next_layer ? previous->tag : listed_place(run.label.tag, labels.tags(), next_tag);
    if (run.tag) next_tag = *run.tag + 1;
    if (run.layer) layers_end = std::max(layers_end, *run.layer + 1);
    previous = &run;
  }
}

}  // namespace spritepipe::formats::sheet
