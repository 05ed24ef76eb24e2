// What the writer and the reader of outfit text agree on. Users store this text, so nothing here may change its
// meaning. After the body's name come entries of the form [KEYWORD:]NAME[=VALUE].
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace spritepipe::detail::outfit_text {

inline constexpr char entry_end = ';';
inline constexpr char keyword_end = ':';
inline constexpr char name_end = '=';
inline constexpr char escape = '%';           // Before two hex digits.
inline constexpr char written_palette = '#';  // Before the overlay and the swaps of a palette that has no name.

// Besides control characters. Blanks around an entry mean nothing, so those at the ends of a name are escaped too.
inline constexpr std::string_view escaped_characters = ";:=%#";

// The bits of the last number of a "play" entry.
enum PlayFlag : std::uint32_t { looping = 1, paused = 2, ended = 4, fresh = 8, anchored = 16, every_slot = 32 };

// In the order of Facing.
inline constexpr std::array<std::string_view, 8> facings{"right", "down_right", "down", "down_left",
                                                         "left",  "up_left",    "up",   "up_right"};

}  // namespace spritepipe::detail::outfit_text
