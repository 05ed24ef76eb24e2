#include "model/project_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/nearest_name.hpp"

namespace spritepipe::model {
namespace {

std::string_view without_negation(const Name& pattern) {
  return std::string_view(pattern.text).substr(pattern.text.starts_with('!') ? 1 : 0);
}

}  // namespace

bool selects(const Patterns& patterns, std::string_view name) {
  for (auto pattern = patterns.rbegin(); pattern != patterns.rend(); ++pattern) {
    if (glob_matches(without_negation(*pattern), name)) return !pattern->text.starts_with('!');
  }
  return !patterns.empty() && patterns.front().text.starts_with('!');
}

NameList::NameList(std::vector<std::string> list) : names(std::move(list)) {
  for (std::size_t position = 0; position < names.size(); ++position) positions.emplace(names[position], position);
}

std::vector<std::size_t> select_names(const Patterns& patterns, const NameList& list, std::string_view what) {
  const std::vector<std::string>& names = list.names;
  const auto is_negated = [](const Name& pattern) { return pattern.text.starts_with('!'); };
  const bool takes_some_away = std::ranges::any_of(patterns, is_negated);
  std::vector<std::size_t> selected;
  std::set<std::size_t> seen;
  const auto take = [&](std::size_t position) {
    if (seen.insert(position).second && (!takes_some_away || selects(patterns, names[position])))
      selected.push_back(position);
  };
  for (const Name& pattern : patterns) {
    const std::string_view glob = without_negation(pattern);
    std::vector<std::size_t> found;
    if (has_wildcard(glob)) {
      for (std::size_t position = 0; position < names.size(); ++position) {
        if (glob_matches(glob, names[position])) found.push_back(position);
      }
    } else {
      for (auto [one, end] = list.positions.equal_range(glob); one != end; ++one) found.push_back(one->second);
    }
    std::ranges::for_each(found, take);
    if (!found.empty()) continue;
    throw Failure(pattern.origin.says(has_wildcard(glob) ? fmt::format("no {} matches \"{}\"", what, glob)
                                                         : fmt::format("unknown {} \"{}\"", what, glob),
                                      nearest_name_hint(glob, names)));
  }
  const bool starts_from_all = !patterns.empty() && is_negated(patterns.front());
  for (std::size_t position = 0; starts_from_all && position < names.size(); ++position) take(position);
  return selected;
}

std::size_t position_of(const Name& name, const std::vector<std::string>& names, std::string_view what) {
  const auto found = std::find(names.begin(), names.end(), name.text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Failure(
      name.origin.says(fmt::format("unknown {} \"{}\"", what, name.text), nearest_name_hint(name.text, names)));
}

std::vector<std::string> split_at(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.emplace_back(text);
  return pieces;
}

std::string last_component(std::string_view name) { return std::string(name.substr(name.rfind('/') + 1)); }

const std::vector<std::string>& facing_words() {
  static const std::vector<std::string> words{"right", "down_right", "down", "down_left",
                                              "left",  "up_left",    "up",   "up_right"};
  return words;
}

std::optional<FacedAnimation> split_facing(std::string_view clip) {
  std::string spelled(clip);
  std::replace(spelled.begin(), spelled.end(), '-', '_');
  // Diagonals first, or "walk_up_left" would be "walk_up" facing left.
  for (const std::size_t facing : {1U, 3U, 5U, 7U, 0U, 2U, 4U, 6U}) {
    const std::string suffix = "_" + facing_words()[facing];
    if (spelled.size() <= suffix.size() || !spelled.ends_with(suffix)) continue;
    return FacedAnimation{std::string(clip.substr(0, clip.size() - suffix.size())), static_cast<Facing>(facing)};
  }
  return std::nullopt;
}

}  // namespace spritepipe::model
