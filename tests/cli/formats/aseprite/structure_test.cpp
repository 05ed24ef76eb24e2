#include <gtest/gtest.h>

#include <bit>

#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;
using Ase = AsepriteBuilder;

Ase dressed_figure() {
  Ase file({});
  file.layer("sketch", {.flags = Ase::reference}).layer("body").layer("armour", {.type = Ase::group});
  file.layer("helmet", {.depth = 1}).layer("plume", {.flags = Ase::hidden, .depth = 1});
  file.layer("spare", {.flags = Ase::hidden, .type = Ase::group}).layer("hood", {.depth = 1}).layer("sword");
  return file;
}

Names layers_passing(const model::NameFilter& filter) {
  return layer_names(read_quietly(dressed_figure(), {.layers = filter}));
}

TEST(AsepriteLayers, AHiddenBackdropLeavesOnlyWhatIsAboveIt) {
  Ase file({.canvas = {2, 1}});
  file.layer("backdrop", {.flags = Ase::hidden}).layer("dot");
  file.cel({0, {0, 0, 2, 1}}, rgba_bytes({blue, blue})).cel({1}, rgba_bytes({red}));

  EXPECT_EQ(frame_text(read_quietly(file)), "R.");
}

TEST(AsepriteLayers, GroupsReferencesAndAllInAHiddenGroupAreLeftOut) {
  EXPECT_EQ(layers_passing({}), (Names{"body", "helmet", "sword"}));
}

TEST(AsepriteLayers, APatternFitsALayerItsGroupOrItsPath) {
  EXPECT_EQ(layers_passing({.include = {"b?dy", "s*"}}), (Names{"body", "sword"}));
  EXPECT_EQ(layers_passing({.exclude = {"armour"}}), (Names{"body", "sword"}));
  EXPECT_EQ(layers_passing({.include = {"armour/*"}}), Names{"helmet"});
}

TEST(AsepriteLayers, AHiddenLayerIsReadWhenItIsIncludedByItsVeryName) {
  EXPECT_EQ(layers_passing({.include = {"plume", "spare"}}), (Names{"plume", "hood"}));
}

TEST(AsepriteLayers, AFilterThatLeavesNothingGetsAWarning) {
  Diagnostics diagnostics;
  const model::ImportOptions options{.layers = {.include = {"hat"}}};

  EXPECT_EQ(frame_text(formats::read_aseprite(dressed_figure().bytes(), "hero.aseprite", options, diagnostics)), ".");
  expect_contains(only_warning(diagnostics), "no layer is visible and included");
}

TEST(AsepriteLayers, ARepeatedNameGetsASuffixThatNoOtherHas) {
  EXPECT_EQ(layer_names(read_quietly(Ase({}).layer("arm").layer("arm").layer("arm_2").layer("arm"))),
            (Names{"arm", "arm_3", "arm_2", "arm_4"}));
}

TEST(AsepriteFrames, UuidsAndUnknownChunksAreSkipped) {
  Ase file({.flags = 5});
  file.chunk(0x7777, Packed().zeros(9)).layer("a").cel({}, rgba_bytes({red}));

  EXPECT_EQ(frame_text(read_quietly(file)), "R");
}

TEST(AsepriteFrames, ADurationOfZeroIsTheHeadersSpeed) {
  EXPECT_EQ(read_quietly(Ase({.speed = 70}, 1000).layer("a").frame(0).frame(65'535)).durations,
            (std::vector<Microseconds>{1000ms, 70ms, 65'535ms}));
}

TEST(AsepriteTags, TwoOfOneNameAreBothKeptWithTheirDirectionsAndRepeats) {
  Ase file({});
  file.tags({{"idle", 0, 1, Direction::pingpong_reverse, 3}, {"idle", 2, 2}}).layer("a").frame().frame();
  const std::vector<model::Clip> clips = read_quietly(file).clips;

  ASSERT_EQ(clips.size(), 2U);
  EXPECT_EQ(std::tie(clips[0].name, clips[0].from, clips[0].to, clips[0].direction, clips[0].repeat),
            std::make_tuple("idle", 0, 1, Direction::pingpong_reverse, 3));
  EXPECT_EQ(std::tie(clips[1].name, clips[1].from, clips[1].to), std::make_tuple("idle_2", 2, 2));
}

TEST(AsepriteTags, OnePastTheEndIsCutShortOrLeftOutByName) {
  Diagnostics diagnostics;
  const Bytes file = Ase({}).tags({{"long", 0, 9}, {"gone", 4, 5}}).layer("a").frame().bytes();
  const std::vector<model::Clip> clips = formats::read_aseprite(file, "hero.aseprite", {}, diagnostics).clips;

  ASSERT_EQ(clips.size(), 1U);
  EXPECT_EQ(clips[0].to, 1);
  ASSERT_EQ(diagnostics.items().size(), 2U);
  EXPECT_EQ(diagnostics.items()[1].place, "tag \"gone\"");
}

TEST(AsepriteSlices, KeysKeepTheirBoundsCentresAndPivots) {
  const model::Slice hit{"hit", {{0, {-1, 2, 3, 4}, Rect{1, 1, 1, 2}, Point{-5, 6}}, {1, {0, 0, 1, 1}}}};
  const std::vector<model::SliceKey> keys = read_quietly(Ase({}).layer("a").slice(hit).frame()).slices.at(0).keys;

  ASSERT_EQ(keys.size(), 2U);
  EXPECT_EQ(keys[0].bounds, (Rect{-1, 2, 3, 4}));
  EXPECT_EQ(keys[0].center, (Rect{1, 1, 1, 2}));
  EXPECT_EQ(keys[0].pivot, (Point{-5, 6}));
  EXPECT_EQ(keys[1].center, std::nullopt);
  EXPECT_EQ(keys[1].pivot, std::nullopt);
}

TEST(AsepriteUserData, EachChunkBelongsToTheItemBeforeIt) {
  Ase file({});
  file.palette({red})
      .user_text("sprite")
      .tileset({1, 1}, 1, rgba_bytes({clear}))
      .user_text("tileset")
      .user_text("tile");
  file.tags({{"a"}, {"b"}}).user_text("first").user_text("second").layer("a").user_text("layer");
  file.slice({"s", {{}}}).user_text("slice").cel({}, rgba_bytes({red})).chunk(0x2006, Packed().zeros(36));
  file.user_text("cel\nnext line").frame().linked_cel({}, 0);
  const model::Sprite sprite = read_quietly(file);

  EXPECT_EQ((Names{sprite.user_data.text, sprite.clips[0].user_data.text, sprite.clips[1].user_data.text,
                   sprite.layers[0].user_data.text, sprite.slices[0].user_data.text,
                   sprite.layers[0].cels[0].user_data.text, sprite.layers[0].cels[1].user_data.text}),
            (Names{"sprite", "first", "second", "layer", "slice", "cel\nnext line", "cel\nnext line"}));
}

TEST(AsepriteUserData, PropertiesOfEveryTypeBecomeJson) {
  Packed data;
  data.dword(6).append(rgba_bytes({blue})).dword(0).dword(2).dword(0).dword(9);
  data.text("on").word(1).byte(1).text("small").word(2).byte(-3).text("huge").word(9).number(-1, 8);
  data.text("fixed").word(10).dword(0x18000).text("real").word(12).number(std::bit_cast<std::int64_t>(0.25), 8);
  data.text("at").word(14).dword(1).dword(-2).text("id").word(19).number(0xAB, 8).number(0, 8);
  data.text("list").word(17).dword(2).word(0).word(13).text("x").word(4).word(-7);
  data.text("map").word(18).dword(1).text("n").word(17).dword(2).word(3).byte(1).byte(2);
  data.dword(5).dword(1).text("hp").word(7).dword(10);
  Ase file({});
  file.chunk(0x2008, Packed().dword(1).zeros(8).dword(5).byte(2).zeros(7).text("me/tool"))
      .layer("a")
      .chunk(0x2020, data);
  const model::UserData read = read_quietly(file).layers[0].user_data;

  EXPECT_EQ(read.color, blue);
  EXPECT_EQ(read.properties, R"({"on": true, "small": -3, "huge": "18446744073709551615", "fixed": 1.5, "real": 0.25, )"
                             R"("at": {"x": 1, "y": -2}, "id": "ab000000-0000-0000-0000-000000000000", )"
                             R"("list": ["x", -7], "map": {"n": [1, 2]}, "me/tool": {"hp": 10}})");
}

}  // namespace
}  // namespace spritepipe::testing
