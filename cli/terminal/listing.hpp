#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/flags.hpp"

namespace spritepipe::terminal {

/// How much of a long list to print.
struct ListingFlags {
  std::vector<std::string> patterns{};
  bool all = false;

  /// With no patterns, all names are.
  [[nodiscard]] bool wants(std::string_view name) const;
  /// Whether a person would otherwise get more than a screen of this many rows, without having asked for it.
  [[nodiscard]] bool wants_summary(std::size_t rows) const;
};

/// `things` is what the patterns choose, such as "sprites".
void add_listing_flags(Flags& flags, ListingFlags& listing, const std::string& things);

}  // namespace spritepipe::terminal
