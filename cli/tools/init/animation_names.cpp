#include "tools/init/animation_names.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/lists.hpp"
#include "formats/image/named_grid.hpp"
#include "model/name_words.hpp"
#include "model/project_names.hpp"
#include "model/spelt_facing.hpp"
#include "tools/init/usual_names.hpp"

namespace spritepipe::tools::init {
namespace {

using NameWords = std::vector<std::string>;

constexpr std::string_view basic_actions = " idle idling walk run stand move moving fly ";
constexpr std::string_view other_actions =
    " jump fall land attack atk hit hurt damage death die dead dying shoot slash punch kick cast climb crouch dash"
    " roll slide swim push pull throw spawn sleep sit ";
constexpr std::string_view filler_words = " sheet spritesheet sprite sprites spr anim animation strip frame frames ";

bool is_facing_word(const std::string& word) {
  const std::optional<model::SpeltFacing> spelt = model::spelt_facing(word);
  return spelt && spelt->animation.empty();
}

// "attack2", "jumping" and "running" count as their actions.
bool is_action_in(std::string_view list, std::string_view word) {
  word = word.substr(0, word.find_last_not_of("0123456789") + 1);
  const auto is_listed_without = [&](std::string_view ending) {
    return word.ends_with(ending) && is_listed(list, word.substr(0, word.size() - ending.size()));
  };
  return std::ranges::any_of(std::array{"", "ing", "ning", "ming", "ting"}, is_listed_without);
}

bool is_action_word(const std::string& word) {
  return is_action_in(basic_actions, word) || is_action_in(other_actions, word);
}

NameWords telling_words(const std::string& name) {
  const std::optional<formats::NamedGrid> grid = formats::grid_in_name(name);
  NameWords words;
  for (const model::NameWord& found : model::words_of_name(grid ? grid->rest : name)) {
    if (is_listed(filler_words, found.text)) continue;
    words.push_back(found.text);
    // "walkdown" is two words.
    for (const std::string facing : {"left", "right", "up", "down"}) {
      if (!found.text.ends_with(facing)) continue;
      const std::string action = found.text.substr(0, found.text.size() - facing.size());
      if (!is_action_word(action)) continue;
      words.back() = action;
      words.push_back(facing);
    }
  }
  return words;
}

bool names_an_animation(const NameWords& words) {
  const auto first_other = std::ranges::find_if_not(words, is_facing_word);
  return !words.empty() && (first_other == words.end() || is_action_word(*first_other));
}

// Takes the words of the folders that are named for the animation, as "run" and "left" are in "hero/run/left/hero".
void take_in_folders(NameWords& folders, NameWords& words) {
  while (!folders.empty()) {
    const NameWords above = telling_words(folders.back());
    const bool repeats_the_name = above == words && std::ranges::any_of(words, is_action_word);
    if (!names_an_animation(above) && !repeats_the_name && !words.empty()) return;
    folders.pop_back();
    const bool has_action = std::ranges::any_of(words, is_action_word);
    const bool has_facing = std::ranges::any_of(words, is_facing_word);
    for (const std::string& word : above) {
      if (is_facing_word(word) ? !has_facing : !has_action) words.push_back(word);
    }
  }
}

}  // namespace

AnimationName read_animation_name(std::string_view sprite) {
  NameWords folders = model::split_at(sprite, '/');
  NameWords words = telling_words(folders.back());
  folders.pop_back();
  take_in_folders(folders, words);

  AnimationName name;
  for (const std::string& folder : folders) name.folder += (name.folder.empty() ? "" : "/") + folder;
  const auto action = std::ranges::find_if(words, is_action_word);
  name.clip.assign(action, words.end());
  // A facing just before the action, or with no action at all, belongs to the clip: "hero_left_walk", "hero_down".
  auto owner_end = action;
  const auto is_whole_facing = [](const std::string& word) { return word.size() > 1 && is_facing_word(word); };
  while (owner_end != words.begin() && is_whole_facing(*std::prev(owner_end))) --owner_end;
  name.clip.insert(name.clip.end(), owner_end, action);
  name.owner.assign(words.begin(), owner_end);
  // "hero/hero_run" and "hero/idle" have one owner.
  const NameWords of_folder = folders.empty() ? NameWords{} : telling_words(folders.back());
  const auto [folder_end, owner_rest] = std::ranges::mismatch(of_folder, name.owner);
  if (folder_end == of_folder.end()) name.owner.erase(name.owner.begin(), owner_rest);
  return name;
}

bool has_basic_action(const std::vector<std::string>& words) {
  return std::ranges::any_of(words, [](const std::string& word) { return is_action_in(basic_actions, word); });
}

}  // namespace spritepipe::tools::init
