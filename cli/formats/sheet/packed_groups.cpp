// A packer lists its pictures in the order in which they fitted the sheet, so only their names say what belongs
// together. Names that are equal but for their numbers share a pattern. Within a pattern one number counts the frames:
// the last one that varies. The other numbers tell sprites apart. So "imp2_run_1", "imp1_run_0", "imp2_run_0" are the
// sprites "imp2_run" of two frames and "imp1_run" of one, and "01_walk_left", "02_walk_left" are "walk_left".

#include "formats/sheet/packed_groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/sheet/labels.hpp"

namespace spritepipe::formats::sheet {
namespace {

/// A run of digits in a name.
struct NumberInName {
  std::size_t start = 0;
  std::size_t end = 0;
  int value = 0;
};

struct NumberedName {
  std::size_t entry = 0;
  std::string text{};  ///< Without its extension.
  std::vector<NumberInName> numbers{};
  std::string pattern{};  ///< The text, with a zero byte for each number and for the digits of each decimal fraction.
  bool ends_in_number = false;
};

bool is_digit_at(std::string_view text, std::size_t place) {
  return place < text.size() && text[place] >= '0' && text[place] <= '9';
}

// Digits in folders are no frame numbers, and nor is the 0.07 in the "frame_3_delay-0.07s" of a split GIF.
NumberedName numbered_name(const SheetData& data, std::size_t entry) {
  constexpr std::size_t most_digits = 9;  // So that the number fits an int.
  NumberedName name{entry, parts_of_name(data.entries[entry].name).numbered_stem};
  const std::string& text = name.text;
  const std::size_t last = text.size() - (text.ends_with(')') || text.ends_with(']') ? 1 : 0);
  std::size_t place = text.rfind('/') + 1;
  name.pattern = text.substr(0, place);
  while (place < text.size()) {
    std::size_t end = place;
    while (is_digit_at(text, end)) ++end;
    if (end == place || end - place > most_digits) {
      end = std::max(end, place + 1);
      name.pattern += text.substr(place, end - place);
    } else {
      const bool before_point = is_digit_at(text, end + 1) && text[end] == '.';
      const bool after_point = place > 1 && text[place - 1] == '.' && is_digit_at(text, place - 2);
      name.ends_in_number = end == last;
      name.pattern += '\0';
      if (name.ends_in_number || !(before_point || after_point))
        name.numbers.push_back({place, end, std::stoi(text.substr(place, end - place))});
    }
    place = end;
  }
  return name;
}

// Which of the numbers counts frames, among names of one pattern.
std::optional<std::size_t> frame_position(const SheetData& data, const std::vector<NumberedName>& names) {
  const NumberedName& first = names.front();
  if (first.numbers.empty()) return std::nullopt;
  const auto varies = [&](std::size_t position) {
    return std::ranges::any_of(
        names, [&](const NumberedName& name) { return name.numbers[position].value != first.numbers[position].value; });
  };
  const std::size_t last = first.numbers.size() - 1;
  // "imp1_idle_0" and "imp2_idle_0" are two animations of one frame.
  if (first.ends_in_number && (varies(last) || first.numbers[last].value <= 1)) return last;
  // "ship1_blue" and "ship2_blue" are two things if their sizes differ, and nothing says how they would line up.
  const bool can_be_frames = std::ranges::all_of(names, [&](const NumberedName& name) {
    const Entry& entry = data.entries[name.entry];
    return entry.canvas == data.entries[first.entry].canvas || entry.pivot || entry.cropped_at != Point{};
  });
  for (std::size_t position = last + 1; can_be_frames && position-- > 0;) {
    if (varies(position)) return position;
  }
  return first.ends_in_number ? std::optional(last) : std::nullopt;
}

// "Walk (1)" gives "Walk", and "run_01_left" gives "run_left".
std::string title_without(const std::string& text, NumberInName number) {
  std::string before = text.substr(0, number.start);
  std::string after = text.substr(number.end);
  if ((before.ends_with('(') && after.starts_with(')')) || (before.ends_with('[') && after.starts_with(']'))) {
    before.pop_back();
    after.erase(0, 1);
  }
  if (trimmed_name(after).empty()) return trimmed_name(before);
  const bool has_own_gap = before.empty() || !trimmed_name(before).ends_with(before.back());
  return trimmed_name(before + (has_own_gap ? trimmed_name(after) : after));
}

void add_groups_of_pattern(const SheetData& data, const std::vector<NumberedName>& names,
                           std::map<std::size_t, PackedGroup>& by_first_entry) {
  const std::optional<std::size_t> position = frame_position(data, names);
  struct Frames {
    std::string title;
    std::size_t first_entry = 0;
    std::multimap<int, std::size_t> by_number{};
  };
  // A name that comes a second time starts another sprite, unless it has no number to tell frames apart by.
  std::map<std::vector<int>, int> times_seen;
  std::map<std::tuple<std::vector<int>, int, std::string>, Frames> groups;
  for (const NumberedName& name : names) {
    std::vector<int> others = mapped(name.numbers, &NumberInName::value);
    const int repetition = position ? times_seen[others]++ : 0;
    const int number = position ? std::exchange(others[*position], 0) : 0;
    const std::string title = position ? title_without(name.text, name.numbers[*position]) : trimmed_name(name.text);
    const auto found =
        groups.try_emplace({others, repetition, position ? "" : name.text}, Frames{title, name.entry}).first;
    found->second.by_number.emplace(number, name.entry);
  }
  for (const auto& [key, frames] : groups)
    by_first_entry[frames.first_entry] = {frames.title,
                                          mapped(frames.by_number, [](const auto& item) { return item.second; })};
}

}  // namespace

std::vector<PackedGroup> listed_groups(const SheetData& data, Diagnostics& diagnostics) {
  if (data.animations.empty()) return {};
  std::map<std::string_view, std::size_t> by_name;
  for (std::size_t entry = 0; entry < data.entries.size(); ++entry) by_name.emplace(data.entries[entry].name, entry);
  std::vector<PackedGroup> groups;
  for (const ListedAnimation& animation : data.animations) {
    PackedGroup group{.title = animation.name, .is_listed = true};
    for (const Name& frame : animation.frames) {
      if (const auto found = by_name.find(frame.text); found != by_name.end()) {
        group.entries.push_back(found->second);
      } else {
        diagnostics.warn(frame.origin.says(
            fmt::format("there is no frame \"{}\", so \"{}\" goes without it", frame.text, animation.name),
            "if the atlas has several files, each must be in meta.related_multi_packs"));
      }
    }
    if (!group.entries.empty()) groups.push_back(std::move(group));
  }
  return groups;
}

std::vector<PackedGroup> packed_groups(const SheetData& data, Diagnostics& diagnostics) {
  std::vector<PackedGroup> groups = listed_groups(data, diagnostics);
  std::vector<bool> is_listed(data.entries.size());
  for (const PackedGroup& group : groups) {
    for (const std::size_t entry : group.entries) is_listed[entry] = true;
  }
  std::map<std::pair<std::string, std::size_t>, std::vector<NumberedName>> by_pattern;
  for (std::size_t entry = 0; entry < data.entries.size(); ++entry) {
    if (is_listed[entry]) continue;
    const NumberedName name = numbered_name(data, entry);
    by_pattern[{name.pattern, name.numbers.size()}].push_back(name);
  }
  std::map<std::size_t, PackedGroup> by_first_entry;
  for (const auto& [pattern, names] : by_pattern) add_groups_of_pattern(data, names, by_first_entry);
  for (auto& [first, group] : by_first_entry) groups.push_back(std::move(group));
  return groups;
}

}  // namespace spritepipe::formats::sheet
