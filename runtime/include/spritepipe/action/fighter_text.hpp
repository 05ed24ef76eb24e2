// Fighters as text, for saved games. The text holds only names and numbers, so it outlives the pack:
//
//   hero;id:0;team:1;at:10240,0,-512;health:70;state:hammer;character:human;top/plate;face:left
//
// docs/action.md says what it keeps.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "spritepipe/action/fighter.hpp"
#include "spritepipe/palettes.hpp"

namespace spritepipe::action {

/// As `write_character`: it writes as much as fits, with a NUL after it, and returns the length of the whole text
/// without the NUL. That is 0 for a fighter of another pack.
std::size_t write_fighter(const Templates& templates, const Fighter& fighter, std::span<char> text,
                          const Palettes* palettes = nullptr) noexcept;

struct RestoredFighter {
  Fighter fighter;
  std::size_t dropped = 0;  ///< Entries that this pack could not honour, or only in part.
};

/// Reads that text with this pack or any later one. It fails only if the pack lacks the template. `dropped` and
/// `palettes` are as for `read_character`.
Result<RestoredFighter> read_fighter(const Templates& templates, std::string_view text,
                                     std::span<std::string_view> dropped = {}, Palettes* palettes = nullptr) noexcept;

}  // namespace spritepipe::action
