#include "base/nearest_name.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

#include "base/text.hpp"

namespace spritepipe::inline base {
namespace {

// Swapping two neighbours is one edit, as it is one slip of the fingers.
std::size_t edit_distance(std::string_view first, std::string_view second) {
  const auto same = [&](std::size_t i, std::size_t j) { return first[i] == second[j]; };
  std::vector<std::size_t> older(second.size() + 1);
  std::vector<std::size_t> last(second.size() + 1);
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 0; i < first.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i + 1;
    for (std::size_t j = 0; j < second.size(); ++j) {
      row[j + 1] = std::min({last[j + 1] + 1, row[j] + 1, last[j] + (same(i, j) ? 0 : 1)});
      if (i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j)) row[j + 1] = std::min(row[j + 1], older[j - 1] + 1);
    }
  }
  return row.back();
}

// How far `name` is from `candidate`, or nothing if it is another name altogether. Both are in lower case.
std::optional<std::size_t> distance_if_near(const std::string& name, const std::string& candidate) {
  // One slip in three letters: "rum" is near "run", but "jump" is not near "idle", nor "a" near "b".
  const std::size_t most_slips = std::max(name.size(), candidate.size()) / 3;
  constexpr std::size_t longest_compared = 200;  // The comparison takes the product of the lengths.
  const std::size_t slips = edit_distance(name.substr(0, longest_compared), candidate.substr(0, longest_compared));
  if (slips <= most_slips) return slips;
  // People also leave out a folder, as in "plate" for "armour/plate", or stop short, as in "--out".
  const bool is_cut_short = name.size() >= 3 && (candidate.ends_with("/" + name) || candidate.starts_with(name));
  return is_cut_short ? std::optional(slips) : std::nullopt;
}

std::string list_of(const std::vector<std::string>& known) {
  constexpr std::size_t most_listed = 30;  // More than any of our own forms has keys.
  std::vector<std::string> quoted;
  std::set<std::string_view> seen;
  for (const std::string& name : known) {
    if (seen.insert(name).second && quoted.size() < most_listed) quoted.push_back('"' + name + '"');
  }
  const std::string more = seen.size() > most_listed ? fmt::format(" and {} more", seen.size() - most_listed) : "";
  return fmt::format("{} {}{}", seen.size() == 1 ? "there is only" : "there are", fmt::join(quoted, ", "), more);
}

}  // namespace

std::string nearest_name_hint(std::string_view name, const std::vector<std::string>& known) {
  const std::string wanted = lower_case(name);
  const std::string* nearest = nullptr;
  std::size_t least = 0;
  for (const std::string& candidate : known) {
    const std::optional<std::size_t> distance = distance_if_near(wanted, lower_case(candidate));
    if (!distance || (nearest != nullptr && *distance >= least)) continue;
    nearest = &candidate;
    least = *distance;
  }
  if (nearest != nullptr) return "did you mean \"" + *nearest + "\"?";
  return known.empty() ? "there are none" : list_of(known);
}

}  // namespace spritepipe::inline base
