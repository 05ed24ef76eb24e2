#include "model/color_key.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

namespace spritepipe::model {

void clear_color(Image& image, Color key) {
  std::ranges::replace_if(
      image.pixels, [key](Color pixel) { return opaque_key(pixel) == opaque_key(key); }, Color{});
}

void clear_color(Sprite& sprite, Color key) {
  std::map<std::shared_ptr<const Image>, std::shared_ptr<Image>> cleared;  // Cels that shared an image still do.
  for (Layer& layer : sprite.layers) {
    for (Cel& cel : layer.cels) {
      if (!cel.image) continue;
      std::shared_ptr<Image>& image = cleared[cel.image];
      if (!image) {
        image = std::make_shared<Image>(*cel.image);
        clear_color(*image, key);
      }
      cel.image = image;
    }
  }
}

std::optional<Color> likely_color_key(const Sprite& sprite) {
  constexpr Color magenta{255, 0, 255, 255};
  const Cel* cel = cel_at(sprite.layers.front(), 0);
  if (cel == nullptr || !cel->image || Size{cel->image->width, cel->image->height} != sprite.canvas)
    return std::nullopt;
  const std::vector<Color>& pixels = cel->image->pixels;
  if (pixels.front() != magenta) return std::nullopt;
  const bool is_solid = std::ranges::all_of(pixels, [](Color pixel) { return pixel.a == 255; });
  const bool has_art = std::ranges::any_of(pixels, [&](Color pixel) { return pixel != magenta; });
  return is_solid && has_art ? std::optional(magenta) : std::nullopt;
}

}  // namespace spritepipe::model
