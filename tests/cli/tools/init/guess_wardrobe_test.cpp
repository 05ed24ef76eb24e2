#include "packs/scene.hpp"
#include "packs/wardrobe.hpp"
#include "support/contains.hpp"
#include "support/tailor.hpp"
#include "support/text_art.hpp"
#include "tools/init/init.hpp"

namespace spritepipe::testing {
namespace {

class GuessingAWardrobe : public Tailor {
 protected:
  GuessingAWardrobe() { files = {}; }

  // Each item with its bodies and colours, a line each.
  std::string guessed_items() {
    const Deliver keep = [&](const Path& path, ByteView content) {
      if (path.filename() == "spritepipe.json") project.assign(content.begin(), content.end());
    };
    const auto proposal =
        tools::init::propose_project(files, {.folder = "art", .import = {.grid = model::Grid{{4, 1}}}}, keep, said);
    questions = proposal ? proposal->questions : questions;
    pack = baked();
    std::string lines;
    for (const packs::ListedItem& item : packs::listed_items(pack)) {
      lines += std::string(pack.name(item.part)) + ":";
      for (const std::string& body : item.bodies) lines += " " + body;
      for (const std::string& color : item.colors) lines += " =" + color;
      lines += "\n";
    }
    return lines;
  }

  Pack pack;
  Diagnostics said;
  std::vector<std::string> questions;
};

TEST_F(GuessingAWardrobe, FindsItemsBodiesPiecesAndColoursAndSaysWhatItLeftOut) {
  draw("Body/Body 01 - Tall", "sst.");
  draw("Body/Body 01 - Tall/_Other Colors/Dark", "ddu.");
  draw("Body/Body 01 - Tall/_Other Colors/Pale", "wwx.");
  draw("Body/Body 02 - Short", ".st.");
  for (const auto& [color, shade] : {std::pair{"Red", "r"}, {"Teal", "a"}}) {
    draw(std::string("Hair/Bob [1]/") + color, shade + std::string("k.."));
    draw(std::string("Hair/Bob [1]/_Behind/") + color, std::string("..k") + shade);
    draw(std::string("Clothing/Tall/Torso/Shirt/") + color, std::string(".") + shade + "..");
  }
  draw("Clothing/Short/Torso/Shirt/Red", ".rr.");
  draw_file("Hair/Bob [1]/Demo.png", "zzzz");
  files.put_text("art/Hair/Bob [1]/Red/empty.png", "");
  draw_file("icons/coin.png", "zz.z");

  EXPECT_EQ(guessed_items(), "Clothing/Torso/Shirt: Tall Short =Red =Teal\nHair/Bob [1]: Tall Short =Red =Teal\n");
  EXPECT_EQ(art::text(packs::Scene(pack, "pack", {.wear = {"Hair/Bob [1]=Teal"}, .dyes = {"skin=Dark"}}).image(0)),
            "akua");
  EXPECT_TRUE(pack.find<SpriteId>("icons/coin"));
  expect_contains(project, "// Left out: 2 files");
  expect_contains(said_in(said), "empty.png");
  ASSERT_EQ(questions.size(), 1U);
  expect_contains(questions[0], "Do the rows face right, left");
}

TEST_F(GuessingAWardrobe, NumberedItemsThatFoldAreNoColoursOfOneAnother) {
  draw("Body/Tall", "sst.");
  draw("Hair/Bob 1", "bk..");
  draw("Hair/Bob 2", "ck..");
  for (const std::string item : {"Hair/Bob 1", "Hair/Bob 2"}) {
    draw(item + "/Red", "rk..");
    draw(item + "/Teal", "ak..");
  }
  EXPECT_EQ(guessed_items(), "Hair/Bob 1: Tall =Red =Teal\nHair/Bob 2: Tall =Red =Teal\n");
}

TEST_F(GuessingAWardrobe, FindsItInAFolderBesideOtherArt) {
  draw("Characters/Body/Tall", "sst.");
  draw("Characters/Body/Short", ".st.");
  draw("Characters/Hair/Bob/Red", "rk..");
  draw("Characters/Hair/Bob/Teal", "ak..");
  draw_file("Characters/Hair/Bob/Demo.png", "zzzz");
  draw_file("Terrain/grass.png", "gg.g");

  EXPECT_EQ(guessed_items(), "Hair/Bob: Short Tall =Red =Teal\n");
  EXPECT_TRUE(pack.find<SpriteId>("Terrain/grass"));
  expect_contains(project, R"("folder": "Characters")");
}

TEST_F(GuessingAWardrobe, ReadsBodiesAndColoursWithinTheNamesOfFiles) {
  draw_file("body_male.png", "sst.sts.");
  draw_file("body_female.png", "stt..ts.");
  draw_file("hair/long_red.png", "rq..rq..");
  draw_file("hair/long_dark_teal.png", "ab..ab..");
  draw_file("hair/bob_red.png", "r....r..");
  draw_file("hair/bob_black.png", "k....k..");
  draw_file("top/gown_female.png", ".ggg.gg.");
  EXPECT_EQ(guessed_items(),
            "hair/bob: female male =black =red\nhair/long: female male =dark_teal =red\ntop/gown: female\n");
  EXPECT_EQ(said_in(said), "");
}

TEST_F(GuessingAWardrobe, GivesAnOversizeWeaponItsOwnGridAndExcusesWhatItLacks) {
  draw("body", "sst.");
  draw("weapon/knife", "...w");
  draw_file("weapon/pike/idle.png", "z......./......../z......./........");
  EXPECT_EQ(guessed_items(), "weapon/knife: body\nweapon/pike: body\n");
  expect_contains(project, R"("grid": [8, 2])");
  expect_contains(project, R"("missingClip": "hide")");
}

}  // namespace
}  // namespace spritepipe::testing
