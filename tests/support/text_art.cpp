#include "support/text_art.hpp"

#include <algorithm>
#include <stdexcept>

#include "spritepipe/soft.hpp"

namespace spritepipe::testing::art {

Color color(char letter) {
  const auto code = static_cast<std::uint8_t>(letter);
  return letter == '.' ? Color{}
                       : Color{code, static_cast<std::uint8_t>(code * 7), static_cast<std::uint8_t>(code * 29), 255};
}

model::Image image(const std::string& text) {
  const auto rows = static_cast<int>(std::count(text.begin(), text.end(), '/')) + 1;
  model::Image picture(static_cast<int>(std::min(text.find('/'), text.size())), rows);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) picture.at(x, y) = color(text.at(y * (picture.width + 1) + x));
  }
  return picture;
}

std::string text(const model::Image& image) {
  std::string rows;
  for (int y = 0; y < image.height; ++y) {
    if (y > 0) rows += '/';
    for (int x = 0; x < image.width; ++x) {
      const Color pixel = image.at(x, y);
      const auto letter = static_cast<char>(pixel.r);
      rows += pixel.a == 0 ? '.' : (color(letter) == pixel ? letter : '?');
    }
  }
  return rows;
}

model::Layer layer(const std::string& name, const std::vector<std::string>& frames) {
  model::Layer made{.name = name};
  for (int frame = 0; frame < std::ssize(frames); ++frame) {
    if (!frames[frame].empty())
      made.cels.push_back({frame, {}, std::make_shared<const model::Image>(image(frames[frame]))});
  }
  return made;
}

model::Sprite sprite(const std::string& name, const std::vector<std::string>& frames) {
  model::Sprite made = sprite(name, image(frames.front()));
  made.durations.resize(frames.size(), model::default_duration);
  made.layers = {layer("main", frames)};
  return made;
}

model::Sprite sprite(const std::string& name, const model::Image& picture) {
  return {.name = name,
          .file = name + ".json",
          .canvas = {picture.width, picture.height},
          .durations = {model::default_duration},
          .layers = {{"main", {{0, {}, std::make_shared<const model::Image>(picture)}}}}};
}

Pack opened(const std::vector<std::byte>& bytes) {
  Result<Pack> pack = Pack::adopt(bytes);
  if (!pack) throw std::runtime_error(pack.error().message());
  return *pack;
}

Pack baked(const std::vector<model::Sprite>& sprites, const bake::Options& options) {
  return opened(bake::bake_sprites(sprites, options).write());
}

model::Image drawn(const DrawList& list, Size size, const Camera& camera) {
  model::Image picture(size.width, size.height);
  if (soft::draw(list, {picture.pixels, size}, camera) != Status::ok) throw std::runtime_error("nothing was drawn");
  return picture;
}

model::Image drawn(const Pack& pack, Ref<SpriteId> sprite, std::uint32_t frame, const SpriteOptions& options) {
  const SpriteInfo info = pack.sprite(pack.find(sprite));
  DrawList list(pack);
  const Status status =
      list.add(pack.find(sprite), frame, {static_cast<float>(info.pivot.x), static_cast<float>(info.pivot.y)}, options);
  if (status != Status::ok) throw std::runtime_error(describe(status));
  return drawn(list, info.canvas);
}

}  // namespace spritepipe::testing::art
