#include "model/naming.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace spritepipe::model {
namespace {

std::size_t after_character(std::string_view text, std::size_t place) {
  ++place;
  while (place < text.size() && (static_cast<unsigned char>(text[place]) & 0xC0) == 0x80) ++place;
  return place;
}

bool any_fits_path(const std::vector<std::string>& patterns, const std::vector<std::string>& path) {
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    std::string so_far;
    for (const std::string& name : path) {
      so_far += name;
      if (fits_pattern(name, pattern) || fits_pattern(so_far, pattern)) return true;
      so_far += '/';
    }
    return false;
  });
}

}  // namespace

bool fits_pattern(std::string_view name, std::string_view pattern) {
  std::size_t in_name = 0;
  std::size_t in_pattern = 0;
  std::size_t after_star = std::string_view::npos;
  std::size_t star_end = 0;  // How much of the name the last star has taken.
  while (in_name < name.size()) {
    const bool more = in_pattern < pattern.size();
    if (more && pattern[in_pattern] == '*') {
      after_star = ++in_pattern;
      star_end = in_name;
    } else if (more && (pattern[in_pattern] == '?' || pattern[in_pattern] == name[in_name])) {
      in_name = pattern[in_pattern++] == '?' ? after_character(name, in_name) : in_name + 1;
    } else if (after_star != std::string_view::npos) {
      in_pattern = after_star;
      in_name = star_end = after_character(name, star_end);
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', in_pattern) == std::string_view::npos;
}

bool passes(const NameFilter& filter, const std::vector<std::string>& path) {
  return (filter.include.empty() || any_fits_path(filter.include, path)) && !any_fits_path(filter.exclude, path);
}

std::vector<std::string> unique_names(std::vector<std::string> names) {
  std::set<std::string> taken(names.begin(), names.end());
  std::map<std::string, int> last_number;
  for (std::string& name : names) {
    int& number = last_number[name];
    if (++number == 1) continue;
    while (!taken.insert(name + "_" + std::to_string(number)).second) ++number;
    name += "_" + std::to_string(number);
  }
  return names;
}

}  // namespace spritepipe::model
