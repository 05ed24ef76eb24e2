#include "terminal/listing.hpp"

#include <algorithm>

#include "base/glob.hpp"
#include "host/console.hpp"

namespace spritepipe::terminal {

bool ListingFlags::wants(std::string_view name) const {
  const auto takes_it = [&](const std::string& pattern) {
    return glob_matches(pattern, name) || glob_matches(pattern + "/**", name);
  };
  return patterns.empty() || std::ranges::any_of(patterns, takes_it);
}

bool ListingFlags::wants_summary(std::size_t rows) const {
  constexpr std::size_t screen = 40;
  return !all && patterns.empty() && rows > screen && host::is_terminal(stdout);
}

void add_listing_flags(Flags& flags, ListingFlags& listing, const std::string& things) {
  flags.values("PATTERN", "NAME", listing.patterns, "Only the " + things + " that match, or lie in a folder that does");
  flags.toggle("--all", listing.all, "List them all on a terminal too, where a long list gives way to a summary");
}

}  // namespace spritepipe::terminal
