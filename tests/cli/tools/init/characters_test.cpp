#include "base/json.hpp"
#include "support/aseprite_builder.hpp"
#include "support/command_line.hpp"
#include "tools/init/animation_names.hpp"

namespace spritepipe::testing {
namespace {

class InitCharacters : public ::testing::Test {
 protected:
  /// Gives what `init` printed. The project must fit its schema and build without a word.
  static std::string init_and_build() {
    const Outcome outcome = run_spritepipe({"init", "art"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    expect_matches_schema("spritepipe", json_text(parse_json(read_text("art/spritepipe.json"), {})));
    succeed({"build", "art", "-o", "a.spak"});
    return outcome.out + outcome.err;
  }

  static std::string played(const std::string& body, const std::string& clip, const std::string& facing = "right") {
    succeed({"render", "a.spak", "--body", body, "--clip", clip, "--facing", facing, "-o", "shown.png"});
    std::string letters = read_picture("shown.png");
    std::erase_if(letters, [](char letter) { return letter == '.' || letter == '/'; });
    return letters;
  }

  static std::uint32_t steps_in(const std::string& sprite) {
    const Pack pack = open_pack("a.spak");
    for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) {
      if (pack.name(id) == sprite) return pack.sprite(id).frame_count;
    }
    return 0;
  }

  Workspace workspace;
};

TEST_F(InitCharacters, EachFolderOfNamedStripsIsOneBody) {
  write_picture("art/Frog/Run (2x1).png", "a.b.c.");
  write_picture("art/Frog/Idle (3x1).png", "d..e..");
  write_picture("art/Frog/Wall Slide (2x1).png", "f.");
  write_picture("art/spr_bat_fly_strip2.png", "gh");
  write_picture("art/spr_bat_hit_strip3.png", "ijk");
  write_picture("art/sky.png", "z/z");
  init_and_build();
  EXPECT_EQ(open_pack("a.spak").count(Kind::body), 2U);
  EXPECT_EQ(played("Frog", "run"), "abc");
  EXPECT_EQ(played("Frog", "idle"), "de");
  EXPECT_EQ(played("Frog", "wall_slide"), "f");
  EXPECT_EQ(played("bat", "hit"), "ijk");
  EXPECT_EQ(steps_in("Frog/Run (2x1)"), 3U);
}

TEST_F(InitCharacters, StripsWithoutASizeAreCutAtTheirGapsAndNumberedOnesStayApart) {
  write_picture("art/monk/Sprites/Idle.png", ".aa...bb...cc..");
  write_picture("art/monk/Sprites/Attack1.png", ".dd...ee..");
  write_picture("art/monk/Sprites/Attack2.png", ".ffffffg..");
  expect_contains(init_and_build(), "The \"grid\" of 3 strips is guessed");
  EXPECT_EQ(steps_in("monk/Sprites/Idle"), 3U);
  EXPECT_EQ(steps_in("monk/Sprites/Attack2"), 2U);
  EXPECT_EQ(played("monk", "attack1"), "ddee");
}

TEST_F(InitCharacters, AStripWhoseFramesTouchTakesTheCellOfItsNeighbour) {
  write_picture("art/hen/run.png", ".aa...bb..");
  write_picture("art/hen/idle.png", "cccccdddddeeeee");
  init_and_build();
  EXPECT_EQ(steps_in("hen/idle"), 3U);
}

TEST_F(InitCharacters, NumberedFramesAndFoldersOfFacingsMakeAnimationsButTilesStayApart) {
  for (const auto& [file, picture] : {std::pair{"walk/left/9", "a"},
                                      {"walk/left/10", "b"},
                                      {"walk/up/0", "c"},
                                      {"walk/up/1", "d"},
                                      {"idle/hero", "e"}})
    write_picture(std::string("art/hero/") + file + ".png", picture);
  write_picture("art/tile1.png", "x");
  write_picture("art/tile2.png", "y");
  init_and_build();
  EXPECT_EQ(played("hero", "walk", "left"), "ab");
  EXPECT_EQ(played("hero", "walk", "up"), "cd");
  EXPECT_EQ(played("hero", "idle"), "e");
  EXPECT_EQ(steps_in("tile2"), 1U);
}

TEST_F(InitCharacters, FilesWithACharactersTagsAreBodiesAndNoneWearsAnother) {
  for (const char* name : {"knight", "slime"}) {
    AsepriteBuilder file({});
    file.layer("lines")
        .layer(name)
        .tags({{"idle", 0, 0}, {"hit", 1, 1}})
        .slice({"origin", {{0, {0, 0, 1, 1}, {}, Point{0, 0}}}});
    write_file(std::string("art/") + name + ".aseprite",
               file.cel({1}, rgba_bytes({art::color(name[0])})).frame().bytes());
  }
  init_and_build();
  EXPECT_EQ(played("knight", "idle"), "k");
  EXPECT_EQ(played("slime", "idle"), "s");
  EXPECT_EQ(open_pack("a.spak").sprite(SpriteId{0}).pivot, (Point{0, 0}));
}

TEST_F(InitCharacters, ABadFileAmongGoodOnesIsLeftOutByName) {
  write_picture("art/good.png", "a");
  write_text("art/empty.png", "");
  expect_contains(init_and_build(), "art/empty.png: warning: left out");
  expect_contains(read_text("art/spritepipe.json"), "!empty.png");
}

TEST(AnimationNames, TellTheOwnerFromTheClip) {
  const auto parts = [](std::string_view sprite) {
    const tools::init::AnimationName name = tools::init::read_animation_name(sprite);
    std::string text = name.folder + "|";
    for (const std::string& word : name.owner) text += word + " ";
    for (const std::string& word : name.clip) text += "+" + word;
    return text;
  };
  EXPECT_EQ(parts("atlas/hero-walkdown"), "atlas|hero +walk+down");
  EXPECT_EQ(parts("Human/IDLE/base_idle_strip9"), "Human|base +idle");
  EXPECT_EQ(parts("player/down_idle/idle_down"), "player|+idle+down");
  EXPECT_EQ(parts("BigOrcLeftRunning-Sheet"), "|big orc +running+left");
  EXPECT_EQ(parts("ui/rune"), "ui|rune ");
}

}  // namespace
}  // namespace spritepipe::testing
