#include "host/wildcards.hpp"

#include <iterator>
#include <set>

#include "base/glob.hpp"
#include "base/unicode.hpp"
#include "host/system.hpp"

namespace spritepipe::host {
namespace {

bool name_matches(const std::string& pattern, const std::string& name) {
  if (name.starts_with('.')) return false;
#ifdef _WIN32
  return glob_matches(caseless_key(pattern), caseless_key(name));
#else
  return glob_matches(pattern, name);
#endif
}

// Adds what the steps from `step` on match below `so_far`.
void add_matches(const Path& so_far, Path::iterator step, const Path::iterator& end, std::set<std::string>& matches) {
  if (step == end) {
    if (system::stamp_of(so_far).type != FileType::missing) matches.insert(text_of(so_far));
    return;
  }
  const std::string pattern = text_of(*step);
  const Path::iterator next = std::next(step);
  if (!has_wildcard(pattern)) return add_matches(so_far / *step, next, end, matches);

  const bool is_any_depth = pattern == "**" && next != end;
  if (is_any_depth) add_matches(so_far, next, end, matches);
  for (const FolderEntry& entry : system::entries_of(so_far.empty() ? "." : so_far).entries) {
    const bool leads_on = next == end || entry.type == FileType::folder;
    if (!leads_on || !name_matches(pattern, entry.name)) continue;
    const Path path = so_far / path_of(entry.name);
    // A link to a folder may lead in a circle.
    if (!is_any_depth || system::behind_links(path) == path)
      add_matches(path, is_any_depth ? step : next, end, matches);
  }
}

}  // namespace

std::vector<std::string> with_wildcards_expanded(const std::vector<std::string>& paths) {
  std::vector<std::string> expanded;
  for (const std::string& typed : paths) {
    const Path path = path_of(typed);
    std::set<std::string> matches;
    if (has_wildcard(typed) && system::stamp_of(path).type == FileType::missing)
      add_matches({}, path.begin(), path.end(), matches);
    if (matches.empty()) matches.insert(typed);
    expanded.insert(expanded.end(), matches.begin(), matches.end());
  }
  return expanded;
}

}  // namespace spritepipe::host
