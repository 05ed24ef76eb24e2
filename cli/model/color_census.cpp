#include "model/color_census.hpp"

namespace spritepipe::model {

void ColorCensus::add_visible(std::span<const Color> pixels) {
  for (const Color pixel : pixels) {
    if (pixel.a != 0) add(pixel);
  }
}

std::size_t ColorCensus::insert(Color color, std::size_t slot) {
  colors_.push_back(color);
  counts_.push_back(0);
  slots_[slot] = static_cast<std::uint32_t>(colors_.size());
  // At most a quarter full, so that few colours need a second probe.
  if (colors_.size() * 4 > slots_.size()) {
    slots_.assign(slots_.size() * 2, 0);
    for (std::size_t number = 0; number < colors_.size(); ++number) {
      slots_[slot_for(colors_[number])] = static_cast<std::uint32_t>(number + 1);
    }
  }
  return colors_.size() - 1;
}

}  // namespace spritepipe::model
