#include "formats/sheet/meta.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "base/nearest_name.hpp"
#include "base/text.hpp"

namespace spritepipe::formats::sheet {
namespace {

// "Ping-Pong Reverse" is how the editor's menu spells pingpong_reverse.
std::string bare_word(std::string_view text) {
  std::string word = lower_case(text);
  std::erase_if(word, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
  return word;
}

template <class Enum>
Enum read_choice(const Field& owner, std::string_view key, Enum last) {
  const std::string typed = owner.text(key);
  if (typed.empty()) return Enum{};
  std::vector<std::string> known;
  for (int number = 0; number <= static_cast<int>(last); ++number) {
    known.emplace_back(model::name_of(static_cast<Enum>(number)));
    if (bare_word(known.back()) == bare_word(typed)) return static_cast<Enum>(number);
  }
  owner.at(key).fail(fmt::format("unknown {} \"{}\"", key, typed), nearest_name_hint(typed, known));
}

int read_frame_number(const Field& owner) {
  const std::optional<Field> frame = owner.find("frame");
  return frame ? frame->integer(0, farthest_coordinate) : 0;
}

CelNote read_cel_note(const Field& value) {
  const std::optional<Field> z_index = value.find("zIndex");
  return {read_frame_number(value), z_index ? z_index->integer(-farthest_coordinate, farthest_coordinate) : 0,
          read_user_data(value)};
}

std::vector<model::SliceKey> read_slice_keys(const Field& slice) {
  std::vector<model::SliceKey> keys;
  for (const Field& value : slice.items("keys")) {
    model::SliceKey key{read_frame_number(value), read_rect(value.at("bounds"))};
    if (const std::optional<Field> center = value.find("center")) key.center = read_rect(*center);
    if (const std::optional<Field> pivot = value.find("pivot")) key.pivot = read_point(*pivot);
    keys.push_back(key);
  }
  std::ranges::stable_sort(keys, {}, &model::SliceKey::frame);
  return keys;
}

}  // namespace

std::vector<model::Clip> read_listed_tags(const Field& meta, Diagnostics& diagnostics) {
  std::vector<model::Clip> tags;
  for (const Field& value : meta.items("frameTags")) {
    model::Clip tag{.name = value.text("name"),
                    .from = value.at("from").integer(-farthest_coordinate, farthest_coordinate),
                    .to = value.at("to").integer(-farthest_coordinate, farthest_coordinate),
                    .direction = read_choice(value, "direction", Direction::pingpong_reverse),
                    .user_data = read_user_data(value),
                    .is_tag = true};
    if (!value.text("repeat").empty()) tag.repeat = value.at("repeat").integer(0, static_cast<int>(limits::repeat));
    if (tag.from >= 0 && tag.from <= tag.to) {
      tags.push_back(std::move(tag));
      continue;
    }
    diagnostics.warn(value.origin().says(
        fmt::format("tag \"{}\" runs from frame {} to {}, and is left out", tag.name, tag.from, tag.to),
        "export without --ignore-empty, which does this to a tag of empty frames"));
  }
  return tags;
}

std::vector<ListedLayer> read_listed_layers(const Field& meta) {
  std::set<std::string> parents;
  bool states_opacity = false;
  for (const Field& value : meta.items("layers")) {
    if (value.find("group")) parents.insert(value.text("group"));
    states_opacity |= value.find("opacity") || value.find("blendMode");
  }

  std::vector<ListedLayer> layers;
  std::vector<std::string> open_groups;
  int index = 0;
  for (const Field& value : meta.items("layers")) {
    if (index >= limits::layers) value.fail(fmt::format("there are more layers than the limit of {}", limits::layers));
    const std::string parent = value.text("group");
    while (!open_groups.empty() && open_groups.back() != parent) open_groups.pop_back();
    if (open_groups.empty() && !parent.empty()) open_groups.push_back(parent);
    ListedLayer layer{.path = open_groups, .index = index++};
    layer.path.push_back(value.text("name"));
    if (!value.find("opacity") && !value.find("blendMode") && (states_opacity || parents.contains(layer.path.back()))) {
      open_groups = std::move(layer.path);
      continue;
    }
    layer.mode = read_choice(value, "blendMode", model::BlendMode::divide);
    layer.user_data = read_user_data(value);
    for (const Field& cel : value.items("cels")) layer.cels.push_back(read_cel_note(cel));
    layers.push_back(std::move(layer));
  }
  return layers;
}

std::vector<model::Slice> read_listed_slices(const Field& meta) {
  std::vector<model::Slice> slices;
  for (const Field& value : meta.items("slices")) {
    slices.push_back({value.text("name"), read_slice_keys(value), read_user_data(value)});
  }
  return slices;
}

}  // namespace spritepipe::formats::sheet
