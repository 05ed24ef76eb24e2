#include <fmt/format.h>

#include "formats/image/image_writer.hpp"
#include "formats/sheet/read_export.hpp"
#include "fuzz/targets/targets.hpp"
#include "model/keep_frames.hpp"
#include "model/pivots.hpp"
#include "model/split_slices.hpp"

namespace spritepipe::fuzz {
namespace {

model::Image stand_in_sheet() {
  model::Image image(16, 16);
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    image.pixels[i] = {static_cast<std::uint8_t>(i), 90, 30, static_cast<std::uint8_t>(i % 4 * 85)};
  }
  return image;
}

void run_export(ByteView input) {
  static const NamedBytes sheet{"sheet.png", formats::encode_png(stand_in_sheet())};
  const NamedBytes content{"input", {input.begin(), input.end()}};
  const formats::ExportFiles others{[](const std::string&, const std::string&) { return sheet; },
                                    [&](const std::string&, const std::string&) {
                                      return NamedBytes{"linked", content.content};
                                    }};
  const model::ImportOptions options{.pivot_from =
                                         input.size() % 2 == 0 ? model::PivotFrom::source : model::PivotFrom::unstated};
  Diagnostics diagnostics;
  std::ignore = formats::outline_of_export(input);
  for (model::Sprite& sprite : formats::read_export(content, others, "a", options, diagnostics)) {
    model::take_pivot_from_slice(sprite, options, diagnostics);
    require_sound(sprite);
    for (const model::Sprite& piece : model::split_by_slices(sprite)) require_sound(piece);
    model::keep_tags(sprite, {.exclude = {"idle"}});
    if (sprite.frame_count() > 0) require_sound(sprite);
  }
}

Bytes seed_export(const std::vector<std::string>& names, bool as_hash, const std::string& meta) {
  std::string text = as_hash ? R"({"frames":{)" : R"({"frames":[)";
  for (std::size_t i = 0; i < names.size(); ++i) {
    text += as_hash ? "\"" + names[i] + "\":{" : R"({"filename":")" + names[i] + "\",";
    text += fmt::format(R"("frame":{{"x":{},"y":0,"w":2,"h":2}},"rotated":{},"trimmed":true,"duration":50,)"
                        R"("spriteSourceSize":{{"x":1,"y":{},"w":2,"h":2}},"sourceSize":{{"w":4,"h":4}}}},)",
                        2 * i, i == 1, i % 2);
  }
  text += std::string(as_hash ? "}" : "]") + R"(,"meta":{"image":"a.png","size":{"w":16,"h":16},)" + meta + "}}";
  return {text.begin(), text.end()};
}

std::vector<Bytes> export_seeds() {
  const std::string tags = R"("app":"https://www.aseprite.org/","frameTags":[{"name":"idle","from":0,"to":0},
    {"name":"run","from":0,"to":1,"direction":"pingpong","repeat":"2","color":"#000000ff","data":"a"}] /* c */,)";
  const std::string layers = R"("layers":[{"name":"g"},{"name":"body","group":"g","opacity":255,"blendMode":"normal",
    "cels":[{"frame":1,"zIndex":1,"data":"event:hit"}]},{"name":"fx","opacity":9,"blendMode":"multiply"}],)";
  const std::string slices = R"("slices":[{"name":"hit","properties":{"a":[1]},"keys":[{"frame":0,
    "bounds":{"x":0,"y":0,"w":2,"h":2},"center":{"x":0,"y":0,"w":1,"h":1},"pivot":{"x":1,"y":1}}]}])";
  const std::string packed = R"({"frames":{"a (1)_b":{"frame":{"x":0,"y":0,"w":4,"h":4},"anchor":{"x":0.25,"y":1},
    "borders":{"left":1,"top":1,"right":1,"bottom":1},"verticesUV":[[0,0],[4,0],[0,4]],"triangles":[[0,1,2]]},
    "a (2)_b":{"frame":{"x":4,"y":0,"w":2,"h":3},"spriteSourceSize":{"x":5,"y":7,"w":2,"h":3},"sourceSize":{"w":2,"h":3}}},
    "animations":{"go":["a (2)_b","a (1)_b"]},"meta":{"related_multi_packs":["b.json"]}})";
  const std::string xml = R"(<TextureAtlas imagePath="a.png"><SubTexture name="a0" x="0" y="0" width="2" height="3"
    rotated="true" frameX="-1" frameY="1" frameWidth="4" frameHeight="4" pivotX="1.5" pivotY="2"/>
    <SubTexture name="a1" x="4" y="0" width="0" height="0"/></TextureAtlas>)";
  return {{packed.begin(), packed.end()},
          {xml.begin(), xml.end()},
          seed_export({"a 0.ase", "a 1.ase", "a 3.ase"}, false, tags + slices),
          seed_export({"a (body) 0.ase", "a (body) 1.ase", "a (fx) 0.ase", "a (fx) 1.ase"}, true, tags + layers),
          seed_export({"a #idle.ase", "a #run 0.ase", "a #run 1.ase"}, true, tags + slices),
          seed_export({"a 0.ase", "a 1.ase", "b 0.ase", "b 1.ase"}, false, tags + layers),
          seed_export({"walk/1.png", "walk/10.png", "walk/2.png", "coin.png"}, true, R"("app":"texturepacker")")};
}

}  // namespace

Target export_target() { return {"export", run_export, export_seeds}; }

}  // namespace spritepipe::fuzz
