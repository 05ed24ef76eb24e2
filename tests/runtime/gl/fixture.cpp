#include "fixture.hpp"

#include <cstdlib>
#include <stdexcept>

#include "bake/bake.hpp"
#include "model/palette.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::testing {

INSTANTIATE_TEST_SUITE_P(, Gl, ::testing::Values(headless::Api::gl33, headless::Api::es30),
                         [](const auto& test) { return test.param == headless::Api::gl33 ? "GL33" : "ES30"; });

Image filled(Size size, Color color) {
  Image image(size.width, size.height);
  image.pixels.assign(image.pixels.size(), color);
  return image;
}

Image speckled(Size size, int colors, int seed) {
  Image image(size.width, size.height);
  std::uint32_t noise = seed;
  int number = 0;
  for (Color& pixel : image.pixels) {
    noise = noise * 1664525 + 1013904223;
    const int index = number < colors ? number : static_cast<int>((noise >> 8) % colors);
    pixel = {static_cast<std::uint8_t>(index * 37 + 11), static_cast<std::uint8_t>(index / 256 + seed / 256 * 64),
             static_cast<std::uint8_t>(seed), 255};
    ++number;
  }
  return image;
}

Image strip_of(const std::vector<Color>& colors) {
  Image image(static_cast<int>(colors.size()), 1);
  image.pixels = colors;
  return image;
}

void paste_visible(Image& target, const Image& source, Point at) {
  for (int y = 0; y < source.height; ++y) {
    for (int x = 0; x < source.width; ++x) {
      if (source.at(x, y).a != 0) target.at(at.x + x, at.y + y) = source.at(x, y);
    }
  }
}

model::Sprite sprite_of(const std::string& name, const std::vector<Image>& layers) {
  model::Sprite sprite{.name = name,
                       .canvas = {layers[0].width, layers[0].height},
                       .pivot = {0, 0},
                       .durations = {model::default_duration}};
  for (const Image& image : layers) {
    sprite.layers.push_back({std::to_string(sprite.layers.size()), {{.image = std::make_shared<Image>(image)}}});
  }
  return sprite;
}

Pack pack_of(const std::vector<model::Sprite>& sprites, int page_size) {
  Result<Pack> pack = Pack::adopt(bake::bake_sprites(sprites, {.page_size = page_size}).write());
  if (!pack) throw std::runtime_error(pack.error().message());
  return *pack;
}

Pack pack_of(const Image& picture) { return pack_of({sprite_of("picture", {picture})}); }

DrawList list_of(const Pack& pack) {
  DrawList list(pack);
  for (std::uint32_t sprite = 0; sprite < pack.count(Kind::sprite); ++sprite) list.add(SpriteId{sprite}, 0, {});
  return list;
}

gl::Renderer renderer_for(const Pack& pack, gl::Technique technique) {
  Result<gl::Renderer> renderer = gl::Renderer::create(headless::Context::loader(), pack, {technique});
  if (!renderer) throw std::runtime_error(renderer.error().message());
  return *std::move(renderer);
}

Image picture_on(const headless::Canvas& canvas) {
  Image image(canvas.target().size.width, canvas.target().size.height);
  image.pixels = canvas.read();
  return image;
}

Image drawn(gl::Renderer& renderer, const DrawList& list, Size size, const Camera& camera) {
  const headless::Canvas canvas(size);
  EXPECT_EQ(renderer.draw(list, canvas.target(), camera), Status::ok);
  return picture_on(canvas);
}

Image drawn_on_cpu(const DrawList& list, Size size, const Camera& camera) {
  Image image(size.width, size.height);
  EXPECT_EQ(soft::draw(list, {image.pixels, size}, camera), Status::ok);
  return image;
}

::testing::AssertionResult shows(const Image& premultiplied, const Image& expected, int tolerance) {
  if (premultiplied.width != expected.width || premultiplied.height != expected.height) {
    return ::testing::AssertionFailure() << "the sizes differ";
  }
  for (std::size_t i = 0; i < expected.pixels.size(); ++i) {
    const Color got = premultiplied.pixels[i];
    const Color want = expected.pixels[i];
    const auto near = [&](int channel, int straight) {
      return std::abs(channel - (straight * want.a + 127) / 255) <= tolerance;
    };
    if (near(got.r, want.r) && near(got.g, want.g) && near(got.b, want.b) && near(got.a, 255)) continue;
    return ::testing::AssertionFailure() << "at " << i % expected.width << "," << i / expected.width << " GL has "
                                         << model::hex_of(got) << " for " << model::hex_of(want);
  }
  return ::testing::AssertionSuccess();
}

}  // namespace spritepipe::testing
