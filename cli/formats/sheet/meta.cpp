#include "formats/sheet/meta.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/limits.hpp"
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
Enum read_choice(const Value& owner, std::string_view key, Enum last) {
  const std::string typed = owner.text(key);
  if (typed.empty()) return Enum{};
  std::vector<std::string> known;
  for (int number = 0; number <= static_cast<int>(last); ++number) {
    known.emplace_back(model::name_of(static_cast<Enum>(number)));
    if (bare_word(known.back()) == bare_word(typed)) return static_cast<Enum>(number);
  }
  owner.at(key).fail(fmt::format("unknown {} \"{}\"", key, typed), nearest_name_hint(typed, known));
}

int read_frame_number(const Value& owner) {
  const std::optional<Value> frame = owner.find("frame");
  return frame ? frame->integer(0, farthest_coordinate) : 0;
}

CelNote read_cel_note(const Value& value) {
  const std::optional<Value> z_index = value.find("zIndex");
  return {read_frame_number(value), z_index ? z_index->integer(-farthest_coordinate, farthest_coordinate) : 0,
          value.user_data()};
}

std::vector<model::SliceKey> read_slice_keys(const Value& slice) {
  std::vector<model::SliceKey> keys;
  slice.for_each("keys", [&](const Value& value) {
    model::SliceKey key{read_frame_number(value), value.at("bounds").rect()};
    if (const std::optional<Value> center = value.find("center")) key.center = center->rect();
    if (const std::optional<Value> pivot = value.find("pivot")) key.pivot = pivot->point();
    keys.push_back(key);
  });
  std::ranges::stable_sort(keys, {}, &model::SliceKey::frame);
  return keys;
}

}  // namespace

std::vector<model::Clip> read_listed_tags(const Value& meta, Diagnostics& diagnostics) {
  std::vector<model::Clip> tags;
  meta.for_each("frameTags", [&](const Value& value) {
    model::Clip tag{.name = value.text("name"),
                    .from = value.at("from").integer(-farthest_coordinate, farthest_coordinate),
                    .to = value.at("to").integer(-farthest_coordinate, farthest_coordinate),
                    .direction = read_choice(value, "direction", Direction::pingpong_reverse),
                    .user_data = value.user_data()};
    if (!value.text("repeat").empty()) tag.repeat = value.at("repeat").integer(0, static_cast<int>(limits::repeat));
    if (tag.from >= 0 && tag.from <= tag.to) return tags.push_back(std::move(tag));
    diagnostics.warn(
        value.about(fmt::format("tag \"{}\" runs from frame {} to {}, and is left out", tag.name, tag.from, tag.to),
                    "export without --ignore-empty, which does this to a tag of empty frames"));
  });
  return tags;
}

std::vector<ListedLayer> read_listed_layers(const Value& meta) {
  std::set<std::string> parents;
  bool states_opacity = false;
  meta.for_each("layers", [&](const Value& value) {
    if (value.find("group")) parents.insert(value.text("group"));
    states_opacity |= value.find("opacity") || value.find("blendMode");
  });

  std::vector<ListedLayer> layers;
  std::vector<std::string> open_groups;
  int index = 0;
  meta.for_each("layers", [&](const Value& value) {
    if (index >= limits::layers) value.fail(fmt::format("there are more layers than the limit of {}", limits::layers));
    const std::string parent = value.text("group");
    while (!open_groups.empty() && open_groups.back() != parent) open_groups.pop_back();
    if (open_groups.empty() && !parent.empty()) open_groups.push_back(parent);
    ListedLayer layer{.path = open_groups, .index = index++};
    layer.path.push_back(value.text("name"));
    if (!value.find("opacity") && !value.find("blendMode") && (states_opacity || parents.contains(layer.path.back()))) {
      open_groups = std::move(layer.path);
      return;
    }
    layer.mode = read_choice(value, "blendMode", model::BlendMode::divide);
    layer.user_data = value.user_data();
    value.for_each("cels", [&](const Value& cel) { layer.cels.push_back(read_cel_note(cel)); });
    layers.push_back(std::move(layer));
  });
  return layers;
}

std::vector<model::Slice> read_listed_slices(const Value& meta) {
  std::vector<model::Slice> slices;
  meta.for_each("slices", [&](const Value& value) {
    slices.push_back({value.text("name"), read_slice_keys(value), value.user_data()});
  });
  return slices;
}

}  // namespace spritepipe::formats::sheet
