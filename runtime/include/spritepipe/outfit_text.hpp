// Outfits and characters as text, for saved games and for sharing. The text holds only names, so it outlives the pack:
//
//   feminine;top/shirt=blue;hair/long;dye:hair=teal
//
// docs/wardrobes.md describes its entries.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "spritepipe/character.hpp"
#include "spritepipe/palettes.hpp"

namespace spritepipe {

// These two write as much as fits, with a NUL after it, and return the length of the whole text without the NUL; so
// call one with no room to learn the size. That is 0 for a character of another pack. They allocate nothing.
// Palettes that were made at run time are written out in full if `palettes` is given, and otherwise left out.

/// The body, what it wears and shows, and all colours.
std::size_t write_outfit(const Pack& pack, const Character& character, std::span<char> text,
                         const Palettes* palettes = nullptr) noexcept;
/// The same, and its facing, animations and clocks.
std::size_t write_character(const Pack& pack, const Character& character, std::span<char> text,
                            const Palettes* palettes = nullptr) noexcept;

struct Restored {
  Character character;
  std::size_t dropped = 0;  ///< Entries that this pack could not honour, or only in part.
};

/// Reads either text, with this pack or any later one. It fails only if the pack lacks the body. The first entries that
/// were dropped go to `dropped`, as views into `text`. An item whose colour is gone is worn, and reported too.
/// Colours that were written out become new palettes in `palettes`, which the caller destroys when it is done with
/// them.
Result<Restored> read_character(const Pack& pack, NameView text, std::span<std::string_view> dropped = {},
                                Palettes* palettes = nullptr) noexcept;

}  // namespace spritepipe
