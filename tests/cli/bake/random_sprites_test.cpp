#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "model/blend.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

// Sprites with the things that folding trips over: linked, mirrored and empty cels, and variants that merge or hide
// colours or differ in one pixel.
class RandomWardrobe {
 public:
  explicit RandomWardrobe(unsigned seed) : random_(seed) {}

  std::vector<model::Sprite> sprites() {
    std::vector<model::Sprite> made{original()};
    for (int more = below(6); more > 0; --more)
      made.push_back(below(4) == 0 ? original() : variant_of(made[below(static_cast<int>(made.size()))]));
    for (std::size_t number = 0; number < made.size(); ++number) made[number].name = std::to_string(number);
    return made;
  }

  int below(int limit) { return static_cast<int>(random_() % limit); }

 private:
  Color any_color() {
    auto color = std::bit_cast<Color>(static_cast<std::uint32_t>(random_()));
    if (const int kind = below(8); kind > 0) color.a = kind == 1 ? 0 : 255;
    return color;
  }

  model::Cel cel_for(int frame, Size canvas, const std::vector<Color>& palette, const model::Layer& layer) {
    model::Image image(1 + below(canvas.width), 1 + below(canvas.height));
    for (Color& pixel : image.pixels) pixel = palette[below(static_cast<int>(palette.size()))];
    if (!layer.cels.empty() && below(3) == 0) {
      image = *layer.cels.back().image;
      for (int y = below(2) * image.height; y < image.height; ++y)
        std::reverse(image.row(y), image.row(y) + image.width);
    }
    const Point position{below(canvas.width - image.width + 1), below(canvas.height - image.height + 1)};
    return {frame, position, std::make_shared<const model::Image>(std::move(image))};
  }

  model::Sprite original() {
    model::Sprite sprite{.canvas = {1 + below(30), 1 + below(24)}, .pivot = {below(5) / 4.0, below(5) / 4.0}};
    sprite.durations.assign(1 + below(4), model::default_duration);
    sprite.layers.resize(1 + below(3));
    for (model::Layer& layer : sprite.layers) {
      std::vector<Color> palette(1 + below(2 << below(10)));
      for (Color& color : palette) color = any_color();
      for (int frame = 0; frame < sprite.frame_count(); ++frame) {
        if (below(5) > 0) layer.cels.push_back(cel_for(frame, sprite.canvas, palette, layer));
      }
    }
    return sprite;
  }

  model::Sprite variant_of(model::Sprite sprite) {
    std::map<std::uint32_t, Color> recolored{{0, Color{}}};
    Color last;
    for (model::Layer& layer : sprite.layers) {
      for (model::Cel& cel : layer.cels) {
        model::Image image = *cel.image;
        for (Color& pixel : image.pixels) {
          if (!recolored.contains(model::visible_key(pixel)))
            recolored[model::visible_key(pixel)] = below(9) == 0 ? last : any_color();
          pixel = last = recolored[model::visible_key(pixel)];
        }
        if (below(9) == 0) image.pixels.back() = any_color();
        cel.image = std::make_shared<const model::Image>(std::move(image));
      }
    }
    return sprite;
  }

  std::mt19937 random_;
};

model::Image flattened(const model::Sprite& sprite, int frame) {
  model::Image canvas(sprite.canvas.width, sprite.canvas.height);
  for (const model::Layer& layer : sprite.layers) {
    const model::Cel* cel = model::cel_at(layer, frame);
    for (int y = 0; cel != nullptr && y < cel->image->height; ++y) {
      for (int x = 0; x < cel->image->width; ++x) {
        Color& pixel = canvas.at(cel->position.x + x, cel->position.y + y);
        if (cel->image->at(x, y).a != 0) pixel = model::blend(model::BlendMode::normal, pixel, cel->image->at(x, y));
      }
    }
  }
  return canvas;
}

TEST(RandomSprites, BakeAndRedrawExactly) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    RandomWardrobe wardrobe(seed);
    const std::vector<model::Sprite> sprites = wardrobe.sprites();
    const Pack pack = art::baked(sprites, {.page_size = 16 << wardrobe.below(5), .fold = wardrobe.below(5) > 0});
    for (const model::Sprite& sprite : sprites) {
      for (int frame = 0; frame < sprite.frame_count(); ++frame) {
        ASSERT_EQ(art::drawn(pack, sprite.name, frame), flattened(sprite, frame))
            << "seed " << seed << ", sprite " << sprite.name << ", frame " << frame;
      }
    }
  }
}

}  // namespace
}  // namespace spritepipe::testing
