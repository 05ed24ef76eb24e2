#include "model/color_change.hpp"

#include <utility>

#include "base/lists.hpp"
#include "spritepipe/palettes.hpp"

namespace spritepipe::model {
namespace {

ColorChange for_each_color(std::function<Color(Color)> change) {
  return [change = std::move(change)](const std::vector<Color>& colors) { return mapped(colors, change); };
}

}  // namespace

ColorChange overlay_of(Color color) {
  return for_each_color([color](Color below) { return overlaid(below, color); });
}

ColorChange shift_by(Shift shift) {
  return for_each_color([shift](Color color) { return shifted(color, shift); });
}

ColorChange gradient_through(std::vector<Color> stops) {
  return [stops = std::move(stops)](const std::vector<Color>& colors) { return gradient_mapped(colors, stops); };
}

ColorChange snap_to(const std::vector<Color>& palette) {
  return for_each_color([nearest = NearestColors(palette)](Color color) { return nearest.to(color); });
}

void change_chosen(std::vector<Color>& colors, const std::vector<bool>& is_chosen, const ColorChange& change) {
  std::vector<Color> chosen;
  for (std::size_t entry = 0; entry < colors.size(); ++entry) {
    if (is_chosen[entry]) chosen.push_back(colors[entry]);
  }
  chosen = change(chosen);
  for (std::size_t entry = 0, next = 0; entry < colors.size(); ++entry) {
    if (is_chosen[entry]) colors[entry] = chosen[next++];
  }
}

}  // namespace spritepipe::model
