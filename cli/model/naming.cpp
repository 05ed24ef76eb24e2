#include "model/naming.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/glob.hpp"

namespace spritepipe::model {
namespace {

bool any_matches_path(const std::vector<std::string>& patterns, const std::vector<std::string>& path) {
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    std::string so_far;
    for (const std::string& name : path) {
      so_far += name;
      if (glob_matches(pattern, name, Slash::is_a_character)) return true;
      if (glob_matches(pattern, so_far, Slash::is_a_character)) return true;
      so_far += '/';
    }
    return false;
  });
}

}  // namespace

bool passes(const NameFilter& filter, const std::vector<std::string>& path) {
  return (filter.include.empty() || any_matches_path(filter.include, path)) && !any_matches_path(filter.exclude, path);
}

std::vector<std::string> unique_names(std::vector<std::string> names) {
  std::set<std::string> taken(names.begin(), names.end());
  std::map<std::string, int> last_number;
  for (std::string& name : names) {
    int& number = last_number[name];
    ++number;
    if (number == 1) continue;
    while (!taken.insert(name + "_" + std::to_string(number)).second) ++number;
    name += "_" + std::to_string(number);
  }
  return names;
}

}  // namespace spritepipe::model
