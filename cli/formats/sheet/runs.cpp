// The first step in reading what an export's entries stand for. A run goes on while the name's stem stays the same and
// its number rises. So "hero (body) 0", "hero (body) 1", "hero (hat) 0", "hero (hat) 1" are two runs, and so are
// "hero 0", "hero 1", "hero 0", "hero 1". Each run's stem is read as a title, a layer and a tag (labels.cpp).

#include "formats/sheet/runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"

namespace spritepipe::formats::sheet {
namespace {

// The first entry whose number falls although its name rises as text, in a list that is wholly in text order.
std::optional<std::size_t> text_order_sign(const SheetData& data, const std::vector<NameParts>& names) {
  std::optional<std::size_t> sign;
  for (std::size_t entry = 1; entry < names.size(); ++entry) {
    if (data.entries[entry].name <= data.entries[entry - 1].name) return std::nullopt;
    const bool falls = names[entry].stem == names[entry - 1].stem && names[entry].number &&
                       names[entry].number < names[entry - 1].number;
    if (falls && !sign) sign = entry;
  }
  return sign;
}

bool continues_run(const Run& run, const NameParts& name, const LabelReader& labels) {
  if (name.stem != run.stem || name.number.has_value() == run.numbers.empty()) return false;
  if (name.number) return *name.number > run.numbers.back();
  // With no numbers, an equal name is the next frame, unless two layers or tags have that name.
  const bool may_be_next_layer = run.label.marked_layer && positions_of(run.label.layer, labels.layers()).size() > 1;
  const bool may_be_next_tag = run.label.marked_tag && positions_of(run.label.tag, labels.tags()).size() > 1;
  return !may_be_next_layer && !may_be_next_tag;
}

// The name of a run of one frame has no number, so "hero #attack 2" may be all of the tag "attack 2".
bool digits_end_a_tag(const NameParts& name, const SheetData& data, const LabelReader& labels) {
  if (!name.number || name.stem.find('#') == std::string::npos) return false;
  const Label label = labels.label_of(name.numbered_stem, name.native_extension);
  const auto listed = positions_of(label.tag, labels.tags());
  if (!label.marked_tag || listed.empty()) return false;
  const model::Clip& tag = data.tags[listed.front()];
  return tag.from == tag.to;
}

bool is_inside_its_tag(const Run& run, int number, const SheetData& data, const LabelReader& labels) {
  const auto listed = positions_of(run.label.tag, labels.tags());
  if (listed.empty()) return false;
  const model::Clip& tag = data.tags[listed.front()];
  return number <= tag.to - tag.from;
}

// A layer that some names lack, or the only one that any has, was part of a title after all: "hero (copy)".
void drop_doubtful_layers(std::vector<Run>& runs, const SheetData& data) {
  std::set<std::string> names;
  bool all_named = true;
  bool all_marked = true;
  for (const Run& run : runs) {
    if (run.label.layer) names.insert(*run.label.layer);
    all_named &= run.label.layer.has_value();
    all_marked &= run.label.marked_layer;
  }
  const bool surely_layers = names.size() > 1 || (all_marked && !data.layers.empty());
  if (data.from_editor && all_named && surely_layers) return;
  for (Run& run : runs) {
    if (!run.label.layer || (run.label.marked_layer && !data.layers.empty())) continue;
    if (!run.label.tag) run.label.title = trimmed_name(run.stem);
    run.label.layer.reset();
    run.label.marked_layer = false;
  }
}

// The first of the positions from `start` on, or else the first of all.
std::optional<std::size_t> next_position(std::span<const std::size_t> positions, std::size_t start) {
  if (positions.empty()) return std::nullopt;
  const auto next = std::ranges::lower_bound(positions, start);
  return next != positions.end() ? *next : positions.front();
}

}  // namespace

std::vector<Run> runs_of(const SheetData& data, const LabelReader& labels, Diagnostics& diagnostics) {
  auto names = mapped(data.entries, [](const Entry& entry) { return parts_of_name(entry.name); });
  if (const std::optional<std::size_t> sign = text_order_sign(data, names)) {
    diagnostics.warn(
        data.about(*sign,
                   fmt::format("\"{}\" follows \"{}\": the entries were sorted as text, and will play in that order",
                               data.entries[*sign].name, data.entries[*sign - 1].name),
                   "export with --format json-array, whose order other tools keep, or pad the numbers with zeros"));
    for (NameParts& name : names) name.number.reset();
  }

  std::vector<Run> runs;
  for (std::size_t entry = 0; entry < names.size(); ++entry) {
    NameParts& name = names[entry];
    const bool next_in_tag = !runs.empty() && name.number && continues_run(runs.back(), name, labels) &&
                             is_inside_its_tag(runs.back(), *name.number, data, labels);
    if (!next_in_tag && digits_end_a_tag(name, data, labels))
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
  drop_doubtful_layers(runs, data);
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
    const std::size_t first_layer = same_tag_name && previous->layer ? *previous->layer + 1 : sprite_start;
    run.layer = next_position(positions_of(run.label.layer, labels.layers()), first_layer);
    const bool next_layer =
        same_tag_name && (run.layer ? run.layer > previous->layer : run.label.layer != previous->label.layer);
    run.tag = next_layer ? previous->tag : next_position(positions_of(run.label.tag, labels.tags()), next_tag);
    if (run.tag) next_tag = *run.tag + 1;
    if (run.layer) layers_end = std::max(layers_end, *run.layer + 1);
    previous = &run;
  }
}

}  // namespace spritepipe::formats::sheet
