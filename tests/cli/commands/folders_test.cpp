#include "model/palette.hpp"
#include "support/aseprite_builder.hpp"
#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

using Arguments = std::vector<std::string>;

class Folders : public ::testing::Test {
 protected:
  static Arguments build_art(const Arguments& flags = {}) {
    Arguments arguments{"build", "art", "-o", "a.spak"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return arguments;
  }

  static std::string shown(Arguments flags = {}) {
    flags.insert(flags.begin(), {"render", "a.spak", "-o", "shown.png"});
    succeed(flags);
    return read_picture("shown.png");
  }

  static Arguments sprite_names() {
    const Pack pack = open_pack("a.spak");
    Arguments names;
    for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) names.emplace_back(pack.name(id));
    return names;
  }

  static Point first_pivot() { return open_pack("a.spak").sprite(SpriteId{0}).pivot; }

  /// Of one layer, with a picture for each frame.
  static AsepriteBuilder native(const Arguments& frames) {
    const model::Image first = art::image(frames.front());
    AsepriteBuilder file({.canvas = {first.width, first.height}});
    file.layer("a");
    for (const std::string& frame : frames) {
      if (&frame != frames.data()) file.frame();
      file.cel({0, {0, 0, first.width, first.height}}, rgba_bytes(art::image(frame).pixels));
    }
    return file;
  }

  Workspace workspace;
};

TEST_F(Folders, ANativeFileStandsForThePicturesSavedFromIt) {
  write_file("art/hero.aseprite", native({"a", "b"}).bytes());
  write_picture("art/hero.png", "z");
  write_picture("art/hero.gif", "z");
  succeed(build_art());
  EXPECT_EQ(shown(), "ab");
}

TEST_F(Folders, APreviewYieldsToItsSheetOrItsSequenceWithAWarning) {
  write_picture("art/burst.gif", "z");
  write_picture("art/burst.png", "ab");
  write_picture("art/run.gif", "z");
  write_picture("art/run/0.png", "c");
  write_picture("art/run/1.png", "d");
  expect_refusal(build_art({"--sequences"}), 0, "art/burst.gif: warning: this is passed over, since \"burst.png\"");
  EXPECT_EQ(shown({"--sprite", "burst"}), "ab");
  EXPECT_EQ(shown({"--sprite", "run"}), "cd");
}

TEST_F(Folders, ASheetInAnotherFolderIsTheNearestOfItsNameAndNeverAGuessBetweenTwo) {
  write_hero("art/a/data/hero");
  std::filesystem::remove("art/a/data/hero.png");
  write_picture("art/a/img/Hero.png", "abc..d");
  write_picture("art/b/img/hero.png", "zzzzzz");
  succeed(build_art());
  EXPECT_EQ(sprite_names(), (Arguments{"a/data/hero", "b/img/hero"}));
  EXPECT_EQ(shown({"--sprite", "a/data/hero"}), "abc..d");
  write_picture("art/a/old/hero.png", "zzzzzz");
  expect_refusal(build_art(), 1, "there is no hero.png beside this file");
}

TEST_F(Folders, DecomposedNamesAreComposed) {
  write_picture("art/e\u0301te\u0301/he\u0301ros.png", "a");
  succeed(build_art());
  EXPECT_EQ(sprite_names(), Arguments{"\u00E9t\u00E9/h\u00E9ros"});
  write_text("art/a.json",
             "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}], \"meta\": {\"image\": "
             "\"\u00E9t\u00E9/h\u00E9ros.png\"}}");
  succeed(build_art());
  EXPECT_EQ(sprite_names(), Arguments{"a"});
}

TEST_F(Folders, XmlIsReadOnlyAsAnAtlasThatNoJsonDescribes) {
  const std::string atlas =
      R"(<TextureAtlas imagePath="hero.png"><SubTexture name="a" x="1" y="0" width="1" height="1"/></TextureAtlas>)";
  write_hero("art/hero");
  write_text("art/other.xml", atlas);
  write_text("art/level.xml", "<map/>");
  succeed(build_art());
  EXPECT_EQ(shown(), "abc..d");
  std::filesystem::remove("art/hero.json");
  succeed(build_art());
  EXPECT_EQ(shown(), "b");
  std::filesystem::rename("art/hero.png", "art/ui.png");
  write_text("art/ui.plist", "");
  expect_refusal(build_art(), 0, "art/other.xml: warning: this atlas is not read");
  expect_refusal(build_art(), 0, "art/ui.plist: note: this kind of atlas is not read");
}

TEST_F(Folders, ExcludeTakesNamesAtAnyDepthAndPathsFromTheFolder) {
  for (const char* file : {"art/a.png", "art/old/b.png", "art/x/old/c.png", "art/x/a.png", "art/x/d_wip.png"})
    write_picture(file, "a");
  succeed(build_art({"--exclude", "old", "--exclude", "*_wip.png"}));
  EXPECT_EQ(sprite_names(), (Arguments{"a", "x/a"}));
  succeed({"verify", "a.spak", "art", "--exclude", "old/", "--exclude", "art/**/*_wip.*"});
  write_text("art/spritepipe.json", "{}");
  succeed(build_art({"--exclude", "x/*"}));
  EXPECT_EQ(sprite_names(), (Arguments{"a", "old/b"}));
  expect_refusal(build_art({"--exclude", "olde"}), 0, "no file or folder matches --exclude \"olde\"");
}

TEST_F(Folders, KeepGoingBakesAllButTheBadFilesAndListsThem) {
  write_picture("art/good.png", "a");
  write_text("art/empty.png", "");
  write_text("art/junk.aseprite", "junk");
  expect_refusal(build_art(), 1, "art/empty.png: error");
  expect_refusal(build_art({"--keep-going", "--strict"}), 1, "--strict");
  expect_refusal(build_art({"--keep-going", "atr"}), 1, "atr: error");
  EXPECT_FALSE(std::filesystem::exists("a.spak"));
  expect_refusal(build_art({"--keep-going"}), 0, "art/empty.png: warning: left out: this file is empty");
  expect_refusal(build_art({"--keep-going"}), 0, "art/junk.aseprite: warning: left out");
  EXPECT_EQ(sprite_names(), Arguments{"good"});
  expect_refusal({"verify", "a.spak", "art", "--keep-going"}, 0, "left out");
}

TEST_F(Folders, KeepGoingLeavesOutTheSecondOfTwoSpritesWithOneName) {
  write_picture("art/ui.png", "ab");
  write_text("art/ui.xml", R"(<TextureAtlas><SubTexture name="ok" x="0" y="0" width="1" height="1"/>
    <SubTexture name="no" x="1" y="0" width="1" height="1"/></TextureAtlas>)");
  write_picture("art/ui/ok.png", "a");
  expect_refusal(build_art(), 1, "the sprite name \"ui/ok\" is taken");
  expect_refusal(build_art({"--keep-going"}), 0, "art/ui/ok.png: warning: left out");
  EXPECT_EQ(sprite_names(), (Arguments{"ui/ok", "ui/no"}));
  write_text("art/ui.xml", "");
  expect_refusal(build_art(), 1, "art/ui.xml:1:1: error: the XML is damaged");
}

TEST_F(Folders, AStripStaysWholeWithOneNoteUntilTheGridIsAuto) {
  for (const char* file : {"art/a_strip2.png", "art/a_strip4.png", "art/b (2x1).png", "art/c_1x1.png", "art/d.png"})
    write_picture(file, "abcd");
  expect_refusal(
      build_art({"--strict"}), 0,
      "art/a_strip2.png: note: its name speaks of cells of 2x1, but it is read as one picture\n  and 3 more like it\n");
  EXPECT_EQ(shown({"--sprite", "a_strip2", "--frame", "0"}), "abcd");
  succeed(build_art({"--grid", "auto", "--sequences"}));
  for (const auto& [sprite, first] : {std::pair{"a_strip2", "ab"}, {"a_strip4", "a"}, {"b (2x1)", "ab"}, {"d", "abcd"}})
    EXPECT_EQ(shown({"--sprite", sprite, "--frame", "0"}), first);
}

TEST_F(Folders, AColourKeyIsClearedAlsoBeyondTheLastCell) {
  model::Image sheet = art::image("?a??b");
  for (const int x : {0, 2, 4}) sheet.at(x, 0) = {255, 0, 255, 255};
  sheet.at(3, 0) = art::color('b');
  write_file("art/folk.png", formats::encode_png(sheet));
  expect_refusal(build_art({"--strict"}), 0, "--color-key ff00ff");
  succeed(build_art({"--grid", "2x1", "--color-key", "#FF00FF"}));
  EXPECT_EQ(shown(), ".a.b");
  expect_refusal(build_art({"--color-key", "pink"}), 2, "--color-key");
}

TEST_F(Folders, ThePivotComesFromASliceWhenAskedAndFollowsItFromFrameToFrame) {
  const auto key = [](int frame, int x) { return model::SliceKey{frame, {x, 0, 1, 1}, {}, Point{0, 0}}; };
  write_file("art/imp.aseprite", native({"ab", "cd"}).slice({"origin", {key(0, 1), key(1, 0)}}).bytes());
  expect_refusal(build_art({"--strict"}), 0, "note: the slice \"origin\" has a pivot");
  EXPECT_EQ(first_pivot(), (Point{1, 1}));
  for (const char* word : {"source", "slice:origin"}) {
    succeed(build_art({"--pivot", word}));
    EXPECT_EQ(first_pivot(), (Point{1, 0}));
    EXPECT_EQ(shown(), "ab..cd");
  }
  succeed(build_art({"--pivot", "0.5,1"}));
  expect_refusal(build_art({"--pivot", "slice:orign"}), 0, "did you mean \"origin\"?");
}

TEST_F(Folders, EachSliceMayBecomeASprite) {
  write_file("art/items.aseprite",
             native({"abc", "def"}).slice({"key", {{0, {1, 0, 2, 1}}}}).slice({"gem", {{1, {-1, 0, 2, 1}}}}).bytes());
  write_picture("art/plain.png", "z");
  succeed(build_art({"--split-slices"}));
  EXPECT_EQ(sprite_names(), (Arguments{"items/key", "items/gem", "plain"}));
  EXPECT_EQ(shown({"--sprite", "items/key"}), "bcef");
  EXPECT_EQ(shown({"--sprite", "items/gem"}), "...d");
}

TEST_F(Folders, OurOwnExportKeepsItsPivot) {
  write_picture("a.png", "abcd/efgh");
  succeed({"build", "a.png", "--pivot", "0.25,0.5", "-o", "first.spak"});
  succeed({"export", "first.spak", "--as", "aseprite", "-o", "art"});
  succeed(build_art());
  EXPECT_EQ(first_pivot(), (Point{1, 1}));
  succeed(build_art({"--pivot", "0.5,1"}));
  EXPECT_EQ(first_pivot(), (Point{2, 2}));
}

TEST_F(Folders, ATagThatRepeatsInsideAnotherIsPlayedFromThePack) {
  write_file("art/mage.aseprite",
             native({"a", "b", "c"})
                 .tags({{"cast", 0, 2, Direction::pingpong, 3}, {"hold", 1, 1, Direction::forward, 2}})
                 .bytes());
  succeed(build_art());
  EXPECT_EQ(shown({"--clip", "cast"}), "abbcbbabbc");
  EXPECT_EQ(shown(), "abc");
}

TEST_F(Folders, FacingsAreOneAnimationHoweverSpeltAndEachClipKeepsItsName) {
  const Arguments frames{"a.", "b.", "c.", "d."};
  const auto facing = [](const char* clip, const char* way) {
    return shown({"--body", "hero", "--clip", clip, "--facing", way});
  };
  write_text("art/spritepipe.json", R"({"bodies": {"hero": {}}})");
  for (const Arguments& tags : std::vector<Arguments>{{"walk left", "Walk Right", "walk up", "walk down"},
                                                      {"walkW", "walk_E", "walk_north", "south walk"},
                                                      {"walk_left", "walk_right", "walk_back", "walk_front"}}) {
    write_file("art/hero.aseprite",
               native(frames).tags({{tags[0], 0, 0}, {tags[1], 1, 1}, {tags[2], 2, 2}, {tags[3], 3, 3}}).bytes());
    succeed(build_art());
    EXPECT_EQ(
        (Arguments{facing("walk", "left"), facing("walk", "right"), facing("walk", "up"), facing("walk", "down")}),
        frames)
        << tags[0];
    EXPECT_EQ(facing(tags[2].c_str(), "right"), "c.");
  }
}

TEST_F(Folders, SideArtFacesAsTheBodyDoesAndAMoveBackIsNoView) {
  const auto facing = [](const char* clip, const char* way) {
    return shown({"--body", "hero", "--clip", clip, "--facing", way});
  };
  write_file("art/hero.aseprite",
             native({"a.", "b.", "c."})
                 .tags({{"walk_side", 0, 0}, {"walk_up", 1, 1}, {"dash_side", 2, 2}, {"dash_back", 0, 0}})
                 .bytes());
  write_text("art/spritepipe.json", R"({"bodies": {"hero": {"faces": "left"}}})");
  succeed(build_art());
  EXPECT_EQ((Arguments{facing("walk", "left"), facing("walk", "right"), facing("walk", "up")}),
            (Arguments{"a.", ".a", "b."}));
  EXPECT_EQ(facing("dash", "up"), "c.");
}

TEST_F(Folders, AClipMayListItsCellsInAnyOrderAndEachFacingHasThemARowLower) {
  write_picture("art/hero.png", "abc/def");
  const auto write_project = [](const std::string& cells) {
    write_text("art/spritepipe.json",
               R"({"sources": {"grid": [1, 1], "layout": "l", "clips": {"blink": {"cells": [5, 0]}}},
      "layouts": {"l": {"rows": [{"clip": "walk", "facings": ["down", "up"], "duration": [1, 2, 3, 4], "cells": )" +
                   cells + R"(}, {"clip": "top"}]}}})");
  };
  write_project("[1, 0, 1, 2]");
  expect_matches_schema("spritepipe", read_text("art/spritepipe.json"));
  succeed(build_art());
  for (const auto& [clip, frames] :
       {std::pair{"walk_down", "babc"}, {"walk_up", "edef"}, {"top", "abc"}, {"blink", "fa"}})
    EXPECT_EQ(shown({"--clip", clip}), frames);
  EXPECT_EQ(shown({"--clip", "walk_up", "--at", "5"}), "e");
  write_project("[1, 0, 1, 6]");
  expect_refusal(build_art(), 1, "\"walk_down\" lists cell 6, but the last of art/hero.png is 5");
}

TEST_F(Folders, AProjectHasEachOfTheFlagsAndFindsDecomposedNames) {
  write_picture("art/e\u0301_strip2.png", "abcd");
  write_file("art/items.aseprite", native({"ab"}).slice({"gem", {{0, {1, 0, 1, 1}, {}, Point{0, 0}}}}).bytes());
  const std::string project =
      "{\"sources\": {\"files\": [\"items.*\", \"\u00E9_strip2.png\"], \"clipNames\": {\"\u00E9_strip2\": \"run\"},"
      R"("grid": "auto", "pivot": "source", "splitSlices": true, "colorKey": ")" +
      model::hex_of(art::color('c')) + "\"}}";
  write_text("art/spritepipe.json", project);
  expect_matches_schema("spritepipe", project);
  succeed(build_art());
  EXPECT_EQ(shown({"--sprite", "\u00E9_strip2", "--clip", "run", "--at", "100"}), ".d");
  EXPECT_EQ(sprite_names().front(), "items/gem");
  EXPECT_EQ(first_pivot(), (Point{0, 0}));
  for (const auto& [keys, message] : {std::pair{R"("grid": "atuo")", "did you mean \"auto\""},
                                      {R"("pivot": "slice:")", "is no pivot"},
                                      {R"("clipNames": {"itmes": "run"})", "did you mean \"items\""}}) {
    write_text("art/spritepipe.json", std::string(R"({"sources": {)") + keys + "}}");
    expect_refusal(build_art(), 1, message);
  }
}

TEST_F(Folders, EachRowOfAPaletteTableIsAVariant) {
  write_picture("art/orb.png", "abz");
  write_picture("art/table.png", "ab/cd/../ba");
  succeed({"recolor", "art", "-o", "new", "--table", "art/table.png"});
  EXPECT_EQ(read_picture("new/table_1/orb.png"), "cdz");
  EXPECT_EQ(read_picture("new/table_3/orb.png"), "baz");
  EXPECT_FALSE(std::filesystem::exists("new/table_2"));
  EXPECT_EQ(read_file("new/table_1/table.png"), read_file("art/table.png"));
  expect_refusal({"recolor", "art", "--in-place", "--table", "art/table.png"}, 2, "one variant");
  expect_refusal({"recolor", "art", "-o", "new", "--table", "art/orb.png"}, 1, "the table has one row");
}

}  // namespace
}  // namespace spritepipe::testing
