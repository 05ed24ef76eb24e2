#include "support/export_fixture.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "formats/image/image_writer.hpp"
#include "terminal/print_diagnostics.hpp"

namespace spritepipe::testing {

void write_letters(const Path& path, const Texts& rows) {
  model::Image image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (rows[y][x] != '.') image.at(x, y) = {static_cast<std::uint8_t>(rows[y][x]), 0, 0, 255};
    }
  }
  write_file(path, formats::encode_png(image));
}

Texts letters_of(const model::Sprite& sprite, int frame, std::size_t layer) {
  Texts rows(sprite.canvas.height, std::string(sprite.canvas.width, '.'));
  const model::Cel* cel = model::cel_at(sprite.layers.at(layer), frame);
  for (int y = 0; cel != nullptr && cel->image && y < cel->image->height; ++y) {
    for (int x = 0; x < cel->image->width; ++x) {
      const Color pixel = cel->image->at(x, y);
      rows.at(cel->position.y + y).at(cel->position.x + x) = pixel.a == 0 ? '.' : static_cast<char>(pixel.r);
    }
  }
  return rows;
}

std::string strip_of(const model::Sprite& sprite, std::size_t layer) {
  std::string strip;
  for (int frame = 0; frame < sprite.frame_count(); ++frame) strip += letters_of(sprite, frame, layer).at(0);
  return strip;
}

Texts clips_of(const model::Sprite& sprite) {
  Texts clips;
  for (const model::Clip& clip : sprite.clips) clips.push_back(fmt::format("{} {}-{}", clip.name, clip.from, clip.to));
  return clips;
}

std::vector<int> milliseconds_of(const model::Sprite& sprite) {
  std::vector<int> milliseconds;
  for (const Microseconds duration : sprite.durations)
    milliseconds.push_back(static_cast<int>(duration.count() / 1000));
  return milliseconds;
}

std::string tags_json(const Texts& tags) {
  Json list = Json::array();
  for (const std::string& tag : tags) {
    const std::size_t range = tag.rfind(' ');
    list.push(Json::object({{"name", tag.substr(0, range)},
                            {"from", std::stoi(tag.substr(range))},
                            {"to", std::stoi(tag.substr(tag.find('-', range) + 1))}}));
  }
  return "\"frameTags\": " + json_text(list);
}

std::string layers_json(const Texts& names) {
  Json list = Json::array();
  for (const std::string& name : names)
    list.push(Json::object({{"name", name}, {"opacity", 255}, {"blendMode", "normal"}}));
  return "\"layers\": " + json_text(list);
}

std::string export_json(const Texts& names, const std::string& meta) {
  std::string json = "{\"frames\": [";
  for (std::size_t entry = 0; entry < names.size(); ++entry) {
    json += fmt::format(R"({}{{"filename": {}, "frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}, "duration": {}}})",
                        entry == 0 ? "\n" : ",\n", json_text(names[entry]), entry, 10 * (entry + 1));
  }
  return json + "],\n\"meta\": {" + meta + "}}";
}

ExportTest::ExportTest() { write_letters("hero.png", {"abcdefghijklmnop"}); }

std::vector<model::Sprite> ExportTest::load_all(const std::string& json) {
  write_text("hero.json", json);
  return build::load_source(disk(), {"hero", {"hero.json"}, options}, diagnostics).sprites;
}

model::Sprite ExportTest::load(const std::string& json) {
  const std::vector<model::Sprite> sprites = load_all(json);
  EXPECT_EQ(names_of(sprites), Texts{"hero"});
  return sprites.at(0);
}

std::string ExportTest::refusal_of(const std::string& json) {
  try {
    load_all(json);
    return {};
  } catch (const Failure& failure) {
    Diagnostics refusal;
    refusal.error(failure.diagnostic());
    return terminal::diagnostics_text(refusal, {});
  }
}

std::string ExportTest::said() const { return terminal::diagnostics_text(diagnostics, {}); }

}  // namespace spritepipe::testing
