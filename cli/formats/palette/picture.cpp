#include "formats/palette/picture.hpp"

#include <numeric>

#include "model/color_census.hpp"

namespace spritepipe::formats::palette {
namespace {

/// The largest cell with which every change of colour falls on a grid line.
Size largest_plain_cell(const model::Image& image) {
  Size cell{image.width, image.height};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (x > 0 && image.at(x, y) != image.at(x - 1, y)) cell.width = std::gcd(cell.width, x);
      if (y > 0 && image.at(x, y) != image.at(x, y - 1)) cell.height = std::gcd(cell.height, y);
    }
  }
  return cell;
}

}  // namespace

model::Palette palette_in_picture(const model::Image& image) {
  constexpr int most_grid_cells = 256;
  Size cell = largest_plain_cell(image);
  // Swatches are square where they can be, so that a colour which is repeated counts each time.
  if (cell.width % cell.height == 0 && cell.height == image.height) cell.width = cell.height;
  if (cell.height % cell.width == 0 && cell.width == image.width) cell.height = cell.width;
  const int columns = image.width / cell.width;
  const int rows = image.height / cell.height;
  if (columns > 1 && rows > 1 && columns * rows > most_grid_cells) {
    model::ColorCensus census;
    census.add_visible(image.pixels);
    return model::palette_of(census.colors());
  }
  model::Palette palette;
  for (int y = 0; y < image.height; y += cell.height) {
    for (int x = 0; x < image.width; x += cell.width) palette.entries.push_back({image.at(x, y)});
  }
  return palette;
}

model::Image picture_of(const model::Palette& palette) {
  model::Image image(static_cast<int>(palette.entries.size()), 1);
  image.pixels = model::colors_of(palette);
  return image;
}

}  // namespace spritepipe::formats::palette
