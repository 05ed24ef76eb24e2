
#include "base/json_fields.hpp"
#include "build/read.hpp"
#include "studio.hpp"

namespace spritepipe::testing {
namespace {

using Report = Studio;
using Init = Studio;
using IdHeader = Studio;

Field reported_wardrobe() {
  const Outcome outcome = run_spritepipe({"report", ".", "--json"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return Field(parse_json(bytes_of(outcome.out), "report"), "report").at("wardrobes").items()[0];
}

// One figure of each item, as in "top/plate=5 top/silk=5".
std::string column_of(const Field& list, const char* key) {
  std::string text;
  for (const Field& item : list.items()) {
    text += (text.empty() ? "" : " ") + item.at("name").text() + "=" + json_text(item.at(key).json());
  }
  return text;
}

TEST_F(Report, ANewActionShowsAsMissingFramesOfEachWearable) {
  write_text("spritepipe.json", project());
  EXPECT_EQ(column_of(reported_wardrobe().at("parts"), "missingFrames"),
            "hero/body=0 top/plate=0 top/silk=0 weapon/sword=0");
  write_art("hero", {{{"body", Texts(11, "BBb./....")}}, {tags[0], tags[1], {"roll", 5, 10}}});
  const Field wardrobe = reported_wardrobe();
  EXPECT_EQ(column_of(wardrobe.at("parts"), "missingFrames"), "hero/body=0 top/plate=6 top/silk=6 weapon/sword=6");
  EXPECT_EQ(column_of(wardrobe.at("clips"), "parts"), "idle=4 roll=1 swing=4");
  const std::string text = run_spritepipe({"report", "."}).out;
  expect_contains(text, "top/plate     #!#");
  expect_contains(text, "18 still to draw");
  expect_matches_schema("report", run_spritepipe({"report", ".", "--json"}).out);
}

TEST_F(Report, CountsReuseBlanksVariantsAndBytes) {
  write_art("top/a", {{{"a", {"A.../....", ".A../....", "..../....", "AA../....", "AA../...."}}}, tags});
  write_art("top/b", {{{"b", {"C.../....", ".C../....", "..../....", "CC../....", "CC../...."}}}, tags});
  write_inked("spritepipe.json",
              project(R"(, "sources": ["hero.*", "top/?.*"], "palettes": {"x": {"map": {"@A": "@X"}}})",
                      R"(, "animations": {"attack": "swing"})"));
  const Field wardrobe = reported_wardrobe();
  const Field parts = wardrobe.at("parts");
  EXPECT_EQ(column_of(wardrobe.at("clips"), "uses"), "idle=2 swing=4");
  EXPECT_EQ(column_of(parts, "blankFrames"), "hero/body=0 top/a=1 top/b=1");
  EXPECT_EQ(column_of(parts, "variants"), "hero/body=0 top/a=1 top/b=0");
  expect_contains(column_of(parts, "pictures"), "top/a=2 top/b=2");
  expect_contains(column_of(parts, "bytes"), "top/a=2 top/b=0");
  expect_contains(column_of(parts, "sharesWith"), R"(top/b="top/a")");
}

TEST_F(Report, NeedsAProject) {
  const Outcome outcome = run_spritepipe({"report", "top"});
  EXPECT_EQ(outcome.status, 1);
  expect_contains(outcome.err, "spritepipe init");
}

TEST_F(Init, WritesAProjectThatDressesTheBodyItFinds) {
  std::filesystem::rename("hero.aseprite", "body.aseprite");
  write_art("hat_cap", {{{"cap", Texts(2, "H.../....")}}, {tags[0]}});
  write_inked("skin/drawn.hex", "@B\n@b\n");
  write_inked("skin/ashen.hex", "@G\n@g\n");
  const Outcome outcome = run_spritepipe({"init", "."});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  expect_contains(outcome.err, "hat_cap.aseprite: warning");
  const std::string text = read_text("spritepipe.json");
  expect_matches_schema("spritepipe", text);
  EXPECT_EQ(read_text(build::read_json(disk(), "spritepipe.json").at("$schema").text()),
            read_text(repository_path("schemas/spritepipe.schema.json")));
  const Pack pack = built(text);
  Character hero = dressed(pack, {"top/plate", "hat_cap"}, "body");
  EXPECT_EQ(dye(pack, hero, "skin", "ashen"), Status::ok);
  EXPECT_EQ(picture(pack, hero), "HPg./00..");
}

TEST_F(Init, MakesAClipOfEachRowOfAGrid) {
  write_picture("grid/body/light.png", "A.B./C...");
  write_picture("grid/hair/long.png", ".1.2/.3..");
  ASSERT_EQ(run_spritepipe({"init", "grid", "--grid", "2x1"}).err, "");
  const Pack pack = built(read_text("grid/spritepipe.json"), "grid");
  EXPECT_EQ(film(pack, dressed(pack, {"hair/long"}, "body"), "row0"), "A1 B2");
  EXPECT_EQ(film(pack, dressed(pack, {"hair/long"}, "body"), "row1"), "C3");
}

TEST_F(Init, ReplacesAProjectOnlyWhenToldAndWritesNoneForBadArt) {
  write_text("spritepipe.json", "mine");
  EXPECT_EQ(run_spritepipe({"init", "."}).status, 1);
  EXPECT_EQ(read_text("spritepipe.json"), "mine");
  EXPECT_EQ(run_spritepipe({"init", ".", "--force"}).status, 0);
  EXPECT_EQ(built(read_text("spritepipe.json")).count(Kind::sprite), 4U);
  write_text("bad/x.png", "not a picture");
  EXPECT_EQ(run_spritepipe({"init", "bad"}).status, 1);
  EXPECT_FALSE(std::filesystem::exists("bad/spritepipe.json"));
}

TEST_F(IdHeader, AwkwardNamesBecomeDistinctIdentifiers) {
  for (const char* name : {"new", "2x Zoom", "top-plate", "top_plate", "SwordSwing"})
    write_picture(name + std::string(".png"), "A");
  write_text("spritepipe.json", project());
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out.spak", "--header", "gen/Game Art.hpp"}).err, "");
  const std::string header = read_text("gen/Game Art.hpp");
  const Pack pack = *Pack::load("out.spak");
  expect_contains(header, "namespace game_art {");
  for (const auto& [word, name] : std::map<std::string, std::string>{{"new_", "new"},
                                                                     {"n2x_zoom", "2x Zoom"},
                                                                     {"sword_swing", "SwordSwing"},
                                                                     {"top_plate", "top_plate"},
                                                                     {"top_plate_2", "top-plate"},
                                                                     {"top_plate_3", "top/plate"}}) {
    expect_contains(header, "SpriteId " + word + "{" + std::to_string(pack.find<SpriteId>(name).index) + "};");
  }
}

TEST_F(IdHeader, AnEditToThePixelsLeavesItUntouched) {
  write_text("spritepipe.json", project());
  const Texts command{"build", ".", "-o", "out.spak", "--header", "ids.hpp"};
  ASSERT_EQ(run_spritepipe(command).status, 0);
  const auto long_ago = std::filesystem::last_write_time("ids.hpp") - 1h;
  std::filesystem::last_write_time("ids.hpp", long_ago);
  write_art("top/silk", {{{"Layer 1", Texts(5, "SS../....")}}, tags});
  ASSERT_EQ(run_spritepipe(command).status, 0);
  EXPECT_EQ(std::filesystem::last_write_time("ids.hpp"), long_ago);
  write_art("top/wool", {{{"Layer 1", Texts(5, "SS../....")}}, tags});
  ASSERT_EQ(run_spritepipe(command).status, 0);
  expect_contains(read_text("ids.hpp"), "PartId top_wool{");
}

}  // namespace
}  // namespace spritepipe::testing
