// The pattern is read once, from the left, while a flag for each length of the name's start says whether the pattern so
// far can match that much. For "a*c" and "abc", the lengths are {0}, then {1}, {1, 2, 3} and {3}: a match, since 3 is
// the whole name. Nothing is tried twice, so the cost is pattern times name however many stars there are.
#include "base/glob.hpp"

#include <vector>

#include "base/unicode.hpp"

namespace spritepipe::inline base {
namespace {

using MatchedLengths = std::vector<char>;

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

// `*` and `**`. A run may end inside a character, where nothing that follows can match.
void match_run(MatchedLengths& matched, std::string_view name, bool takes_slashes) {
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (matched[i] != 0 && (takes_slashes || name[i] != '/')) matched[i + 1] = 1;
  }
}

// `**/`
void match_folders(MatchedLengths& matched, std::string_view name) {
  bool started = false;
  for (std::size_t i = 0; i < name.size(); ++i) {
    started = started || matched[i] != 0;
    if (started && name[i] == '/') matched[i + 1] = 1;
  }
}

// `?`, or a byte that stands for itself. It goes from the end, so that no flag is moved twice.
void match_one(MatchedLengths& matched, std::string_view name, char wanted, bool takes_slashes) {
  matched.back() = 0;
  for (std::size_t i = name.size(); i-- > 0;) {
    if (matched[i] == 0) continue;
    matched[i] = 0;
    if (wanted != '?') {
      matched[i + 1] = static_cast<char>(name[i] == wanted);
    } else if (!continues_character(name[i]) && (takes_slashes || name[i] != '/')) {
      std::size_t end = i + 1;
      while (end < name.size() && continues_character(name[end])) ++end;
      matched[end] = 1;
    }
  }
}

bool matches_as_spelt(std::string_view pattern, std::string_view name, Slash slash) {
  if (!has_wildcard(pattern)) return pattern == name;
  // Most names fail on what stands before the first wildcard, or after the last.
  const std::string_view start = pattern.substr(0, pattern.find_first_of("*?"));
  const std::string_view end = pattern.substr(pattern.find_last_of("*?/") + 1);
  if (!name.starts_with(start) || !name.ends_with(end)) return false;
  // "**/*.png" is by far the commonest pattern, and is tried on every file of a project.
  constexpr std::string_view any_file = "**/*";
  const bool only_ends_so =
      pattern.starts_with(any_file) && pattern.find_first_of("*?/", any_file.size()) == std::string_view::npos;
  if (only_ends_so && slash != Slash::is_a_character) return true;
  const bool takes_slashes = slash == Slash::is_a_character;
  MatchedLengths matched(name.size() + 1);
  matched[0] = 1;
  while (!pattern.empty()) {
    std::size_t length = pattern.starts_with("**") ? 2 : 1;
    if (pattern.starts_with("**/") && !takes_slashes) {
      match_folders(matched, name);
      length = 3;
    } else if (pattern.starts_with('*')) {
      match_run(matched, name, takes_slashes || length == 2);
    } else {
      match_one(matched, name, pattern.front(), takes_slashes);
    }
    pattern.remove_prefix(length);
  }
  return matched.back() != 0;
}

}  // namespace

bool has_wildcard(std::string_view pattern) { return pattern.find_first_of("*?") != std::string_view::npos; }

bool glob_matches(std::string_view pattern, std::string_view name, Slash slash) {
  if (is_ascii(pattern) && is_ascii(name)) return matches_as_spelt(pattern, name, slash);
  return matches_as_spelt(composed(pattern), composed(name), slash);
}

}  // namespace spritepipe::inline base
