#include "level.hpp"

namespace demo::level {
namespace {

std::string_view solid_look(int column, int row) {
  const bool open_left = at(column - 1, row) != '#';
  const bool open_right = at(column + 1, row) != '#';
  if (at(column, row - 1) != '#') return open_left ? "ground_left" : open_right ? "ground_right" : "ground";
  if (at(column, row + 1) != '#') return "ceiling";
  return open_left ? "fill_left" : open_right ? "fill_right" : "fill";
}

std::string_view wall_look(int column, int row) {
  switch ((column * column * 7 + row * 11 + column * row) % 17) {
    case 0: return "wall_cracked";
    case 1: return "wall_moss";
    case 2:
    case 3: return "wall_worn";
    default: return "wall";
  }
}

std::string_view front_look(int column, int row) {
  switch (at(column, row)) {
    case '#': return solid_look(column, row);
    case '=': return at(column - 1, row) == ' ' ? "platform_left" : "platform";
    case 'H': return "ladder";
    case 'o': return "hold";
    case 'w': return "wall_window";
    case 'b': return "banner_top";
    case ':': return "chain";
    case 'x': return "bones";
    case '|': return at(column, row - 1) != '|' ? "pillar_top" : at(column, row + 1) != '|' ? "pillar_base" : "pillar";
    default: break;
  }
  if (at(column, row - 1) == 'b') return "banner_bottom";
  return at(column, row + 1) == '#' && column % 3 == 0 ? "grass" : "";
}

}  // namespace

char at(int column, int row) {
  const bool inside = column >= 0 && row >= 0 && column < size.width / tile && row < size.height / tile;
  return inside ? rows[row][column] : '#';
}

std::vector<spritepipe::Point> marked(char mark) {
  std::vector<spritepipe::Point> places;
  for (int column = 0; column < size.width / tile; ++column) {
    for (int row = 0; row < size.height / tile; ++row) {
      if (at(column, row) == mark) places.push_back({column * tile + tile / 2, (row + 1) * tile});
    }
  }
  return places;
}

spritepipe::action::TileMap terrain() {
  spritepipe::action::TileMap map(spritepipe::action::View::side, tile, rows);
  for (const spritepipe::Point place : marked('o'))
    map.add_hold({spritepipe::action::pixels(place.x + tile / 2, 0, tile - place.y)});
  return map;
}

std::array<std::string_view, 2> looks(int column, int row) { return {wall_look(column, row), front_look(column, row)}; }

}  // namespace demo::level
