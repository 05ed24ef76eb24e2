#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "spritepipe/action/tile_map.hpp"
#include "spritepipe/fog.hpp"

namespace demo::level {

inline constexpr int tile = 16;

// `#`, `=` and `H` are terrain. The game's own marks: t torch, 1-3 chests, @ hero, a ally, s skeleton, k soldier,
// r archer, W warlord, m the warlord's mark, ! where its scene begins, o a hold at the tile's upper right corner, and
// decoration: w window, b banner, | pillar, : chain, x bones.
// clang-format off
inline constexpr std::array<std::string_view, 14> rows{
    "########################################################################",
    "#   :    |     :     |   ##   :   |   :   |    ##   |   :    :    :  | #",
    "#   : b  |  w  :  w  | b ## w     | b : w |  b ## b |  w   b   b   w | #",
    "#        |     t     |            |       |         |                | #",
    "#        |           |        t   |       | t       |  t     t    t  | #",
    "#        |         2 |            |    r   3        |                | #",
    "#       ==H=======#############   ====H=====        |  !        m  W | #",
    "#  w      H               :           H   :    o########################",
    "#      t  H   w      t         w   t  H      w  ########################",
    "#         H                           H         ########################",
    "# a @  1  H    x s   s      ###  x k  H  s  k   ########################",
    "########################################################################",
    "########################################################################",
    "########################################################################",
};
// clang-format on

inline constexpr spritepipe::Size size{tile * static_cast<int>(rows[0].size()), tile* static_cast<int>(rows.size())};

/// Through the middle of the stone floor and of the wall above it, so that their faces still catch the light.
inline constexpr std::array walls{spritepipe::Wall{18 * tile, 6.9F * tile, 31 * tile, 6.9F * tile},
                                  spritepipe::Wall{26 * tile, 0, 26 * tile, 3 * tile}};

/// Solid outside the map.
[[nodiscard]] char at(int column, int row);
/// The middle of the lower edge of each tile with this mark, on screen.
[[nodiscard]] std::vector<spritepipe::Point> marked(char mark);
[[nodiscard]] spritepipe::action::TileMap terrain();
/// The tags of the tiles to draw in a place, back to front. The second may be empty.
[[nodiscard]] std::array<std::string_view, 2> looks(int column, int row);

}  // namespace demo::level
