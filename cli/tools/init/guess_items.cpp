#include "tools/init/guess_items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/project_names.hpp"
#include "tools/init/usual_names.hpp"

namespace spritepipe::tools::init {
namespace {

using NameSet = std::set<std::string>;

struct GuessedItem {
  std::string slot{};
  NameSet colors{};
};
using GuessedItems = std::map<std::string, GuessedItem>;  // With each body's own art, as "BODY/body".

// The first folder with a slot's usual name, or else the first folder. An item that has no folder but the body's goes
// by its first word, as "hair_long" and "body/Wings 01" do.
std::string slot_for_item(const std::string& item) {
  std::vector<std::string> steps = model::split_at(lower_case(item), '/');
  const std::string last = steps.back();
  steps.pop_back();
  std::erase_if(steps, names_a_body);
  if (steps.empty()) return last.substr(0, last.find_first_of("_- ", 1));
  const auto usual = std::ranges::find_if(steps, is_usual_slot);
  return usual != steps.end() ? *usual : steps.size() > 1 && steps[0].starts_with("cloth") ? steps[1] : steps[0];
}

std::string item_of_file(const WantedFile& file) {
  return file.cell.item.empty() ? file.cell.bodies.front() + "/body" : file.cell.item;
}

// Bodies whose files have the same animations and frames can wear the same items.
void write_bodies(const std::vector<WantedFile>& files, const std::vector<std::string>& bodies,
                  const std::vector<std::string>& slots, Draft& draft) {
  std::map<std::string, std::map<std::string, int>> frames;
  for (const WantedFile& file : files) {
    if (file.cell.item.empty()) frames[file.cell.bodies.front()][file.cell.clip] = file.path->art->sprite.frame_count();
  }
  for (const std::string& body : bodies) {
    const std::string& like =
        *std::ranges::find_if(bodies, [&](const std::string& other) { return frames[other] == frames[body]; });
    draft.section("bodies").set(body, like == body
                                          ? Json::object({{"slots", Json::array({slots.begin(), slots.end()})}})
                                          : Json::object({{"like", like}}));
  }
  draft.comments["bodies"] = {"Slots run from bottom to top. Their order is guessed from their names."};
}

// Only where the build would take another of the item's folders for its slot, or none.
void write_slot_rules(const GuessedItems& items, const std::vector<std::string>& slots, Draft& draft) {
  for (const auto& [name, item] : items) {
    const std::vector<std::string> steps = model::split_at(name, '/');
    const auto named = std::ranges::find_first_of(steps, slots, model::is_spelling_of);
    const bool is_right = named != steps.end() && model::is_spelling_of(*named, item.slot);
    if (!is_right && item.slot != "body")
      draft.section("parts").set(as_pattern(name), Json::object({{"slot", item.slot}}));
  }
}

void excuse_missing_colors(const std::vector<WantedFile>& files, Draft& draft) {
  std::map<std::string, std::map<std::string, NameSet>> colors;  // By item, and then by sheet and clip.
  for (const WantedFile& file : files)
    colors[item_of_file(file)][model::sheet_name(file.cell) + "\n" + file.cell.clip].insert(file.cell.color);
  for (const auto& [item, sheets] : colors) {
    const NameSet& first = sheets.begin()->second;
    if (std::ranges::all_of(sheets, [&](const auto& sheet) { return sheet.second == first; })) continue;
    return add_general_rule(
        draft, "missingColor", "plain",
        fmt::format("Where an animation lacks a colour, as in \"{}\", the item's usual one is shown.", item));
  }
}

// "hair/*" where a folder's items are all of the group.
Json patterns_of_group(const std::vector<std::string>& members, const GuessedItems& items) {
  NameSet patterns;
  for (const std::string& name : members) {
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    const auto is_outsider = [&](const auto& other) {
      return other.first.starts_with(folder) && !contains(members, other.first);
    };
    const bool by_itself = items.at(name).slot == "body" || std::ranges::any_of(items, is_outsider);
    patterns.insert(by_itself ? as_pattern(name) : as_pattern(folder) + "**");
  }
  return Json::array({patterns.begin(), patterns.end()});
}

// Items that share most names of colours are a group. Only skin is sure to be chosen once for all its items.
void write_color_groups(const GuessedItems& items, Draft& draft) {
  std::vector<std::vector<std::string>> groups;
  for (const auto& [name, item] : items) {
    const NameSet& own = item.colors;
    const auto is_alike = [&](const std::vector<std::string>& group) {
      const NameSet& theirs = items.at(group.front()).colors;
      const auto shared = std::ranges::count_if(own, [&](const std::string& color) { return theirs.contains(color); });
      return 2 * shared > std::max(std::ssize(own), std::ssize(theirs));
    };
    const auto group = std::ranges::find_if(groups, is_alike);
    if (own.size() > 1) (group != groups.end() ? *group : groups.emplace_back()).push_back(name);
  }
  for (const std::vector<std::string>& members : groups) {
    const auto is_skin = [&](const std::string& name) {
      return is_listed(" body head face nose ears ", items.at(name).slot);
    };
    const bool tied = std::ranges::all_of(members, is_skin);
    std::string name = tied ? "skin" : items.at(members.front()).slot;
    while (draft.section("colorGroups").find(name) != nullptr) name += "+";
    draft.section("colorGroups")
        .set(name, Json::object({{"items", patterns_of_group(members, items)}, {"tied", tied}}));
  }
  draft.comments["colorGroups"] = {
      R"(Items whose colours have the same names. With "tied", one choice sets them all.)"};
}

}  // namespace

void guess_items(const std::vector<WantedFile>& files, const std::vector<std::string>& bodies, Draft& draft) {
  GuessedItems items;
  std::vector<std::string> slots{"body"};
  for (const WantedFile& file : files) {
    const auto [item, is_new] = items.try_emplace(item_of_file(file));
    if (is_new) item->second.slot = file.cell.item.empty() ? "body" : slot_for_item(file.cell.item);
    if (is_new) insert_slot(slots, item->second.slot);
    if (!file.cell.color.empty()) item->second.colors.insert(file.cell.color);
  }
  write_bodies(files, bodies, slots, draft);
  write_color_groups(items, draft);
  write_slot_rules(items, slots, draft);
  excuse_missing_colors(files, draft);
}

void add_general_rule(Draft& draft, const char* key, const char* value, std::string reason) {
  Json& rules = draft.section("parts");
  (rules.find("**") != nullptr ? *rules.find("**") : rules.set("**", Json::object())).set(key, value);
  draft.comments["parts"].push_back(std::move(reason));
}

}  // namespace spritepipe::tools::init
