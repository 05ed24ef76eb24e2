#include <gtest/gtest.h>

#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using Ase = AsepriteBuilder;

TEST(AsepriteCels, PixelsOffTheCanvasAreCutAway) {
  Ase file({.canvas = {4, 4}});
  file.layer("a").layer("b").layer("c");
  file.cel({0, {-2, -2, 4, 4}}, rgba_bytes(image_from_text("BBBB/BBBB/BBRG/BBGR").pixels));
  file.cel({1, {3, 3, 4, 4}}, rgba_bytes(Colors(16, blue))).cel({2, {4, 0, 1, 1}}, rgba_bytes({red}));

  EXPECT_EQ(frame_text(read_quietly(file)), "RG../GR../..../...B");
}

TEST(AsepriteCels, ALinkIsLookedUpByLayerAndSharesTheImage) {
  const model::Sprite sprite =
      read_quietly(Ase({}).layer("lower").layer("upper").cel({1}, rgba_bytes({red})).frame().linked_cel({1}, 0));

  EXPECT_EQ(frame_text(sprite, 1), "R");
  EXPECT_EQ(sprite.layers[1].cels.at(0).image, sprite.layers[1].cels.at(1).image);
}

TEST(AsepriteCels, ALinkHasItsOwnPositionAndOpacity) {
  Ase file({.canvas = {2, 1}});
  file.layer("a").cel({}, rgba_bytes({red})).frame().linked_cel({.area = {1, 0}, .opacity = 51}, 0);

  EXPECT_EQ(frame_colors(read_quietly(file), 1), (Colors{clear, {255, 0, 0, 51}}));
}

TEST(AsepriteCels, EachCelStaysOnItsFrame) {
  Ase file({.canvas = {2, 1}});
  file.layer("a").layer("b").cel({0}, rgba_bytes({red})).frame().cel({0}, rgba_bytes({green}));
  file.frame().cel({1, {1, 0, 1, 1}}, rgba_bytes({blue})).frame().raw_cel({1, {1, 0, 1, 1}}, rgba_bytes({red}));
  const model::Sprite sprite = read_quietly(file);

  EXPECT_EQ((Names{frame_text(sprite, 0), frame_text(sprite, 1), frame_text(sprite, 2), frame_text(sprite, 3)}),
            (Names{"R.", "G.", ".B", ".R"}));
}

TEST(AsepriteCels, CelAndLayerOpacityMultiplyIntoAlpha) {
  const auto alpha_with = [](int header_flags, int layer_flags) {
    Ase file({.flags = header_flags});
    file.layer("a", {.flags = layer_flags, .opacity = 128}).cel({.opacity = 100}, rgba_bytes({red}));
    return frame_colors(read_quietly(file))[0].a;
  };

  EXPECT_EQ(alpha_with(1, Ase::visible), 50);
  EXPECT_EQ(alpha_with(0, Ase::visible), 100) << "an old file's layers have no opacity";
  EXPECT_EQ(alpha_with(1, Ase::background), 255);
}

TEST(AsepriteCels, GrayscaleIsValueAndAlpha) {
  EXPECT_EQ(frame_colors(read_quietly(Ase({.depth = 16}).layer("a").cel({}, {70, 200}))), (Colors{{70, 70, 70, 200}}));
}

TEST(AsepriteCels, ZIndexCountsGroupsAndHiddenLayersAsSteps) {
  Ase file({});
  file.layer("low").layer("group", {.type = Ase::group}).layer("off", {.flags = Ase::hidden}).layer("high");
  file.cel({.layer = 0, .z_index = 2}, rgba_bytes({red})).cel({3}, rgba_bytes({green}));
  file.frame().linked_cel({.layer = 0, .z_index = 3}, 0).linked_cel({3}, 0);

  EXPECT_EQ(read_quietly(file).layer_order, (std::vector<std::vector<int>>{{0, 1}, {1, 0}}));
}

TEST(AsepriteCels, NothingGoesBehindTheBackground) {
  Ase file({});
  file.layer("back", {.flags = Ase::background}).layer("a").cel({0}, rgba_bytes({red}));
  file.cel({.layer = 1, .z_index = -5}, rgba_bytes({green}));

  EXPECT_EQ(frame_text(read_quietly(file)), "G");
}

TEST(AsepriteTilemaps, TilesAreTransposedAndThenFlipped) {
  Ase file({.canvas = {13, 2}});
  file.tileset({2, 2}, 2, rgba_bytes(image_from_text("../../RG/B.").pixels)).layer("map", {.type = Ase::tilemap});
  file.tilemap_cel({.area = {-1, 0, 7, 1}}, {1, 0, 1 | Ase::x_flip, 1 | Ase::y_flip, 1 | Ase::diagonal_flip,
                                             1 | Ase::diagonal_flip | Ase::x_flip, 9});

  EXPECT_EQ(frame_text(read_quietly(file)), "G..GRB.RBBR../....BRGG..G..");
}

Ase indexed_row(int width, int transparent_index = 0) {
  return Ase({.canvas = {width, 1}, .depth = 8, .transparent_index = transparent_index});
}

TEST(AsepritePalettes, TheOldChunkAloneGivesTheColoursAndACountOfZeroIs256) {
  Colors colors(256, green);
  colors[255] = blue;

  EXPECT_EQ(frame_text(read_quietly(indexed_row(2).old_palette(colors).layer("a").cel({0, {0, 0, 2, 1}}, {1, 255}))),
            "GB");
}

TEST(AsepritePalettes, SixBitChannelsReachFullBrightness) {
  EXPECT_EQ(frame_text(read_quietly(indexed_row(1).old_palette({{}, {63, 0, 0}}, 0x0011).layer("a").cel({}, {1}))),
            "R");
}

TEST(AsepritePalettes, TheNewChunkOutranksTheOld) {
  Ase file = indexed_row(1);
  file.palette({white, red}).old_palette({white, green}).layer("a").cel({}, {1});

  EXPECT_EQ(frame_text(read_quietly(file)), "R");
}

TEST(AsepritePalettes, TheTransparentIndexIsClearExceptOnABackground) {
  const auto picture = [](int flags) {
    Ase file = indexed_row(2, 3);
    file.palette({red, white, white, blue}).layer("a", {.flags = flags}).cel({0, {0, 0, 2, 1}}, {0, 3});
    return frame_text(read_quietly(file));
  };

  EXPECT_EQ(picture(Ase::visible), "R.");
  EXPECT_EQ(picture(Ase::background), "RB");
}

TEST(AsepritePalettes, AnIndexPastTheEndIsSkipped) {
  EXPECT_EQ(frame_text(read_quietly(indexed_row(2).palette({white, red}).layer("a").cel({0, {0, 0, 2, 1}}, {2, 1}))),
            ".R");
}

TEST(AsepritePalettes, ALinkedCelFollowsThePaletteOfItsOwnFrame) {
  Ase file = indexed_row(1);
  file.palette({white, red}).layer("a").cel({}, {1});
  file.frame().palette({white, green}).linked_cel({}, 0).frame().linked_cel({}, 0);
  const model::Sprite sprite = read_quietly(file);

  EXPECT_EQ(frame_text(sprite, 0) + frame_text(sprite, 1) + frame_text(sprite, 2), "RGG");
}

TEST(AsepritePalettes, ATranslucentEntryReplacesWhatIsBeneathAtTheCostOfALayer) {
  Ase file = indexed_row(3);
  file.palette({white, red, {0, 0, 255, 100}, clear}).layer("body").layer("veil");
  file.cel({0, {0, 0, 3, 1}}, {1, 1, 1}).cel({1, {0, 0, 3, 1}}, {0, 2, 3});
  Diagnostics diagnostics;

  EXPECT_EQ(frame_colors(formats::read_aseprite(file.bytes(), "hero.aseprite", {}, diagnostics)),
            (Colors{red, {0, 0, 255, 100}, clear}));
  expect_contains(only_warning(diagnostics), "\"body\", \"veil\" become one layer");
}

TEST(AsepritePalettes, ATranslucentEntryOverNothingKeepsTheLayersApart) {
  Ase file = indexed_row(2);
  file.palette({white, red, {0, 0, 0, 100}}).layer("shadow").layer("body").cel({0, {0, 0, 2, 1}}, {2, 2}).cel({1}, {1});

  EXPECT_EQ(layer_names(read_quietly(file)), (Names{"shadow", "body"}));
}

TEST(AsepritePalettes, OpacityAndBlendModeHaveNoEffectOnIndicesAndAWarningSaysSo) {
  Ase file = indexed_row(1);
  file.palette({white, red, green}).layer("a").layer("b", {.mode = 1, .opacity = 9}).cel({0}, {1}).cel({1}, {2});
  Diagnostics diagnostics;

  EXPECT_EQ(frame_text(formats::read_aseprite(file.bytes(), "hero.aseprite", {}, diagnostics)), "G");
  expect_contains(only_warning(diagnostics), "layer \"b\": opacity and blend modes have no effect");
}

}  // namespace
}  // namespace spritepipe::testing
