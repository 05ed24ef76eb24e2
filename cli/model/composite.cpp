#include "model/composite.hpp"

#include "model/blend.hpp"

namespace spritepipe::model {

Image composite(const Sprite& sprite, int frame) {
  Image image(sprite.canvas.width, sprite.canvas.height);
  for (int rank = 0; rank < std::ssize(sprite.layers); ++rank) {
    const Cel* cel = cel_at(sprite.layers[sprite.layer_order.empty() ? rank : sprite.layer_order[frame][rank]], frame);
    for (int y = 0; cel != nullptr && cel->image && y < cel->image->height; ++y) {
      for (int x = 0; x < cel->image->width; ++x) {
        Color& below = image.at(cel->position.x + x, cel->position.y + y);
        below = blend(BlendMode::normal, below, cel->image->at(x, y));
      }
    }
  }
  return image;
}

}  // namespace spritepipe::model
