#include <fmt/format.h>
#include <gtest/gtest.h>

#include "formats/image/image_writer.hpp"
#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

Bytes pack_of(const std::string& source) {
  const Outcome built = run_spritepipe({"build", source, "-o", "out.spak"});
  EXPECT_EQ(built.status, 0);
  EXPECT_EQ(built.err, "");
  return read_file("out.spak");
}

// A trimmed entry of two pixels, from column `x` of the sheet.
std::string export_entry(std::string_view layer, int frame, int x, Point place) {
  return fmt::format(R"({{"filename": "hero ({}) {}.aseprite", "frame": {{"x": {}, "y": 0, "w": 2, "h": 1}},
    "spriteSourceSize": {{"x": {}, "y": {}, "w": 2, "h": 1}}, "sourceSize": {{"w": 3, "h": 2}}, "duration": {}}},)",
                     layer, frame, x, place.x, place.y, frame == 0 ? 120 : 40);
}

TEST(NativeAndExport, ALayeredSpriteAndItsSplitExportBakeToTheSameBytes) {
  const Workspace workspace;
  AsepriteBuilder native({.canvas = {3, 2}}, 120);
  native.layer("sketch", {.flags = AsepriteBuilder::hidden}).layer("body").layer("glow", {.mode = 2});
  native.layer("hat", {.opacity = 128}).user_text("slot");
  native.tags({{"nod", 0, 1, Direction::pingpong, 3}}).user_text("tag");
  native.slice({"hit", {{1, {0, 0, 2, 2}, {}, Point{1, 0}}}});
  native.cel({0, {0, 0, 1, 1}}, rgba_bytes({white})).cel({1, {0, 1, 2, 1}}, rgba_bytes({red, green}));
  native.cel({2, {0, 1, 2, 1}}, rgba_bytes({blue, blue})).cel({3, {1, 0, 3, 1}}, rgba_bytes({blue, red, green}));
  native.frame(40).cel({1, {1, 1, 2, 1}}, rgba_bytes({red, green})).user_text("event:step");
  native.cel({2, {1, 1, 2, 1}}, rgba_bytes({blue, blue})).linked_cel({3, {1, 0, 0, 0}}, 0);
  write_file("hero.aseprite", native.bytes());

  model::Image sheet(6, 1);
  sheet.pixels = {red, green, blue, blue, {0, 0, 255, 128}, {255, 0, 0, 128}};
  write_file("hero.png", formats::encode_png(sheet));
  write_text("hero.json", R"({"frames": [)" + export_entry("body", 0, 0, {0, 1}) + export_entry("body", 1, 0, {1, 1}) +
                              export_entry("glow", 0, 2, {0, 1}) + export_entry("glow", 1, 2, {1, 1}) +
                              export_entry("hat", 0, 4, {1, 0}) + export_entry("hat", 1, 4, {1, 0}) + R"(], "meta": {
    "frameTags": [{"name": "nod", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3", "color": "#000000ff",
                   "data": "tag"}],
    "layers": [{"name": "body", "opacity": 255, "blendMode": "normal", "cels": [{"frame": 1, "data": "event:step"}]},
               {"name": "glow", "opacity": 255, "blendMode": "screen"},
               {"name": "hat", "opacity": 128, "blendMode": "normal", "data": "slot"}],
    "slices": [{"name": "hit", "keys": [{"frame": 1, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2},
                                         "pivot": {"x": 1, "y": 0}}]}]}})");

  EXPECT_EQ(pack_of("hero.aseprite"), pack_of("hero.json"));
}

}  // namespace
}  // namespace spritepipe::testing
