#include "base/json.hpp"
#include "support/aseprite_builder.hpp"
#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using Init = HeroOnDisk;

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
  EXPECT_EQ(read_text(parse_json(read_text("spritepipe.json"), {}).find("$schema")->string),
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

TEST(Wardrobe, AGroupNamedForASlotHoldsItsParts) {
  const Workspace workspace;
  AsepriteBuilder file({.canvas = {3, 1}});
  file.layer("body").layer("top", {.type = AsepriteBuilder::group}).layer("long", {.depth = 1});
  file.layer("hair", {.type = AsepriteBuilder::group}).layer("long", {.depth = 1}).layer("short", {.depth = 1});
  file.tags({{"idle", 0, 1}});
  for (const auto& [layer, text] : std::map<int, std::string>{{0, "bbb"}, {2, "t.."}, {4, ".ll"}, {5, "..s"}}) {
    file.cel({layer, {0, 0, 3, 1}}, rgba_bytes(art::image(text).pixels));
  }
  write_file("hero.aseprite", file.frame().bytes());
  ASSERT_EQ(run_spritepipe({"init", "."}).err, "");
  const Pack pack = built(read_text("spritepipe.json"));

  EXPECT_EQ(picture(pack, dressed(pack)), "bbb");
  EXPECT_EQ(picture(pack, dressed(pack, {"hair/long"})), "bll");
  EXPECT_EQ(picture(pack, dressed(pack, {"top/long", "hair/short"})), "tbs");
}

}  // namespace
}  // namespace spritepipe::testing
