// What engines other than Aseprite's importers need of an export: grids, facings, unrolled clips and many outfits.

#include "base/json.hpp"
#include "support/pack_files.hpp"

namespace spritepipe::testing {
namespace {

class ExportForEngines : public ::testing::Test {
 protected:
  ExportForEngines() {
    write_picture("art/body.png", "a.b./c.d./e...");
    write_picture("art/hat/cap.png", ".h.h/.i.i/.j..");
    write_text("art/spritepipe.json", R"({
      "sources": {"grid": [2, 1], "layout": "rows"},
      "layouts": {"rows": {"rows": [{"clip": "walk", "facings": ["right", "down"]}, {"clip": "die", "frames": 1}]}},
      "bodies": {"doll": {"sprites": "body", "slots": ["body", "hat"]}},
      "palettes": {"night": {"overlay": "000000ff"}},
      "outfits": {"town/bare": "doll", "town/capped": "doll;hat/cap", "other": "doll"}})");
    succeed({"build", "art", "-o", "a.spak"});
  }

  static std::string at(const std::string& file, std::initializer_list<const char*> keys) {
    Json value = parse_json(read_text(file), file);
    for (const char* key : keys) value = value.find(key) != nullptr ? Json(*value.find(key)) : Json();
    return json_text(value, JsonStyle::tight);
  }

 private:
  Workspace workspace_;
};

TEST_F(ExportForEngines, AGridHasARowForEachClipAndFacingAndBuildsAgain) {
  succeed({"export", "a.spak", "-o", "out", "--as", "grid", "--outfit", "town/capped"});
  EXPECT_EQ(read_picture("out/town/capped.png"), "ahbh/cidi/hahb/ej../ej../je..");
  EXPECT_EQ(at("out/town/capped.json", {"animations"}),
            R"({"walk_right":["0","1"],"walk_down":["2","3"],"walk_left":["4","5"],)"
            R"("die_right":["6"],"die_down":["7"],"die_left":["8"]})");
  succeed({"build", "out", "-o", "again.spak"});
  succeed({"render", "again.spak", "--clip", "walk_left", "-o", "again.png"});
  EXPECT_EQ(read_picture("again.png"), "hahb");
}

// ci/godot plays such scenes in Godot.
TEST_F(ExportForEngines, GodotGetsASceneOnItsPivotAndFramesWithTheirDurations) {
  model::Sprite hero = art::sprite("hero", {".a/..", "../b."});
  hero.durations = {Microseconds{50'000}, Microseconds{125'000}};
  hero.clips = {{"say \"hi\"", 0, 1, Direction::reverse, 1}};
  write_pack("hero.spak", {hero});
  succeed({"export", "hero.spak", "-o", "out", "--as", "godot", "--name", "a.b"});
  EXPECT_EQ(files_below("out"), (Paths{"a.b.png", "a.b.tres", "a.b.tscn"}));
  for (const char* part : {"path=\"a.b.png\"", "margin = Rect2(0, 1, 1, 1)", "\"loop\": false", R"(&"say \"hi\"")",
                           "[\n{\"duration\": 2.5, ", "\"speed\": 20\n"})
    EXPECT_NE(read_text("out/a.b.tres").find(part), std::string::npos) << part;
  for (const char* part : {"path=\"a.b.tres\"", "name=\"a_b\"", "offset = Vector2(-1, -2)"})
    EXPECT_NE(read_text("out/a.b.tscn").find(part), std::string::npos) << part;
}

TEST_F(ExportForEngines, AllFacingsGoIntoOneSheetOrOnePicture) {
  succeed({"export", "a.spak", "-o", "out", "--as", "aseprite", "--facing", "all"});
  EXPECT_EQ(at("out/doll.json", {"animations", "walk_left"}), R"(["4","5"])");
  succeed({"render", "a.spak", "--facing", "all", "--clip", "walk", "--columns", "2", "-o", "walk.png"});
  EXPECT_EQ(read_picture("walk.png"), "a.b./c.d./.a.b");
}

TEST_F(ExportForEngines, ManyOutfitsGoInOneCall) {
  succeed({"export", "a.spak", "-o", "named", "--as", "grid", "--outfits", "town/*"});
  EXPECT_EQ(files_below("named"), (Paths{"town/bare.json", "town/bare.png", "town/capped.json", "town/capped.png"}));
  succeed({"export", "a.spak", "-o", "crowd", "--as", "aseprite", "--random", "7", "--count", "2", "--name", "x"});
  EXPECT_EQ(files_below("crowd"), (Paths{"x_7.json", "x_7.png", "x_8.json", "x_8.png"}));
  expect_refusal({"export", "a.spak", "-o", "o", "--as", "grid", "--outfits", "othr"}, 1, "did you mean \"other\"");
  expect_refusal({"export", "a.spak", "-o", "o", "--as", "grid", "--count", "2"}, 2, "needs --random");
}

TEST_F(ExportForEngines, AnUnrolledClipRunsForwardsThroughAllItsPassesWithItsSlices) {
  model::Sprite hero = art::sprite("hero", {"a", "b", "c"});
  hero.clips = {{"swing", 0, 2, Direction::pingpong_reverse, 2}};
  hero.slices = {{"hit", {{1, {0, 0, 1, 1}}, {2}}}};
  write_pack("b.spak", {hero});
  succeed({"export", "b.spak", "-o", "out", "--as", "aseprite"});
  EXPECT_EQ(at("out/hero.json", {"animations", "swing"}), R"(["2","1","0","1","2"])");
  succeed({"export", "b.spak", "-o", "flat", "--as", "aseprite", "--unroll"});
  EXPECT_EQ(at("flat/hero.json", {"meta", "frameTags"}),
            R"([{"name":"swing","from":0,"to":4,"direction":"forward","repeat":"1"}])");
  succeed({"build", "flat", "-o", "again.spak"});
  succeed({"render", "again.spak", "-o", "again.png"});
  EXPECT_EQ(read_picture("again.png"), "cbabc");
  const Pack again = open_pack("again.spak");
  for (std::uint32_t frame = 0; frame < 5; ++frame)
    EXPECT_EQ(again.slice({0}, "hit", frame).has_value(), frame % 2 == 1);
}

TEST_F(ExportForEngines, APaletteCoversAWholeCharacter) {
  succeed({"render", "a.spak", "--wear", "hat/cap", "--palette", "night", "--map", "010101=020202", "--frame", "0",
           "-o", "n.png"});
  EXPECT_EQ(formats::decode_image(read_file("n.png"), "").pixels, std::vector(2, Color{0, 0, 0, 255}));
}

TEST_F(ExportForEngines, TheAtlasHasBodiesAndItemsInBothForms) {
  succeed({"export", "a.spak", "-o", "full", "--as", "atlas"});
  succeed({"export", "a.spak", "-o", "small", "--as", "atlas", "--compact"});
  expect_contains(at("full/atlas.json", {"items"}), R"("name":"hat/cap","title":"hat/cap","slot":"hat")");
  EXPECT_EQ(at("small/atlas.json", {"items"}), at("full/atlas.json", {"items"}));
  EXPECT_EQ(parse_json(at("small/atlas.json", {"timelines"}), "").items.size(), 1U);
  EXPECT_LT(read_text("small/atlas.json").size(), read_text("full/atlas.json").size());
}

}  // namespace
}  // namespace spritepipe::testing
