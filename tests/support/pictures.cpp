#include "support/pictures.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "model/blend.hpp"

namespace spritepipe::testing {
namespace {

constexpr std::string_view color_letters = ".RGB?";
constexpr std::array lettered_colors{clear, red, green, blue};

std::string one_line(const Diagnostic& diagnostic) {
  return diagnostic.file + ": " + diagnostic.place + ": " + diagnostic.cause;
}

}  // namespace

Colors frame_colors(const model::Sprite& sprite, int frame) {
  model::Image canvas(sprite.canvas.width, sprite.canvas.height);
  for (std::size_t place = 0; place < sprite.layers.size(); ++place) {
    const std::size_t layer = sprite.layer_order.empty() ? place : sprite.layer_order.at(frame).at(place);
    const model::Cel* cel = model::cel_at(sprite.layers.at(layer), frame);
    if (cel == nullptr || !cel->image) continue;
    for (int y = 0; y < cel->image->height; ++y) {
      for (int x = 0; x < cel->image->width; ++x) {
        Color& pixel = canvas.pixels.at((cel->position.y + y) * canvas.width + cel->position.x + x);
        pixel = model::blend(model::BlendMode::normal, pixel, cel->image->at(x, y));
      }
    }
  }
  return canvas.pixels;
}

std::string frame_text(const model::Sprite& sprite, int frame) {
  std::string text;
  int count = 0;
  for (const Color color : frame_colors(sprite, frame)) {
    if (count > 0 && count % sprite.canvas.width == 0) text += '/';
    text += color_letters[std::find(lettered_colors.begin(), lettered_colors.end(), color) - lettered_colors.begin()];
    ++count;
  }
  return text;
}

model::Image image_from_text(const std::string& text) {
  model::Image image;
  for (const char letter : text) {
    if (letter != '/') image.pixels.push_back(lettered_colors.at(color_letters.find(letter)));
  }
  image.height = static_cast<int>(std::count(text.begin(), text.end(), '/')) + 1;
  image.width = static_cast<int>(image.pixels.size()) / image.height;
  return image;
}

model::Image patches(Size size, int colors, int spacing) {
  model::Image image(size.width, size.height);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int number = (y * size.width + x) % colors;
      if (x / 16 % spacing != 0 || y / 16 % spacing != 0) continue;
      image.at(x, y) = {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number / 256), 9, 255};
    }
  }
  return image;
}

Names layer_names(const model::Sprite& sprite) {
  Names names;
  for (const model::Layer& layer : sprite.layers) names.push_back(layer.name);
  return names;
}

model::Sprite read_quietly(const AsepriteBuilder& builder, const model::ImportOptions& options) {
  Diagnostics diagnostics;
  model::Sprite sprite = formats::read_aseprite(builder.bytes(), "hero.aseprite", options, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.items()) ADD_FAILURE() << one_line(diagnostic);
  return sprite;
}

std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Failure& failure) {
    return one_line(failure.diagnostic());
  }
  ADD_FAILURE() << "nothing was refused";
  return "";
}

std::string only_warning(const Diagnostics& diagnostics) {
  EXPECT_EQ(diagnostics.items().size(), 1U);
  EXPECT_FALSE(diagnostics.failed());
  return diagnostics.items().empty() ? "" : one_line(diagnostics.items().front());
}

}  // namespace spritepipe::testing
