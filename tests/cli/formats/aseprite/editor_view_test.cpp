#include <gtest/gtest.h>

#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

constexpr int with_group_blending = 3;  // The header's flags for the opacity of layers and of groups.
constexpr int multiply_mode = 1;

TEST(AsepriteGroups, OpacityCountsOnlyWhereTheHeaderSaysSoAndGroupsNest) {
  const auto alpha_with = [](int flags) {
    AsepriteBuilder file({.flags = flags});
    file.layer("outer", {.type = AsepriteBuilder::group, .opacity = 128});
    file.layer("inner", {.type = AsepriteBuilder::group, .depth = 1, .opacity = 128}).layer("a", {.depth = 2});
    return frame_colors(read_quietly(file.cel({2}, rgba_bytes({red})))).at(0).a;
  };

  EXPECT_EQ(alpha_with(1), 255);
  EXPECT_EQ(alpha_with(with_group_blending), 64);
}

TEST(AsepriteGroups, AFadedGroupIsDrawnWholeFirstSoItsLayersDoNotShowThroughEachOther) {
  AsepriteBuilder file({.flags = with_group_blending});
  file.layer("ghost", {.type = AsepriteBuilder::group, .opacity = 100})
      .layer("a", {.depth = 1})
      .layer("b", {.depth = 1});
  file.layer("free").cel({1}, rgba_bytes({red})).cel({2}, rgba_bytes({blue}));
  Diagnostics diagnostics;
  const model::Sprite sprite = formats::read_aseprite(file.bytes(), "a.ase", {}, diagnostics);

  EXPECT_EQ(frame_colors(sprite), (Colors{{0, 0, 255, 100}}));
  EXPECT_EQ(layer_names(sprite), (Names{"a", "free"}));
  expect_contains(only_warning(diagnostics), "group \"ghost\"");
}

TEST(AsepriteGroups, AGroupsModeReachesBelowItAndItsLayersModesDoNot) {
  const auto blue_over_red = [](int group_mode, int layer_mode) {
    AsepriteBuilder file({.flags = with_group_blending});
    file.layer("below")
        .layer("fx", {.type = AsepriteBuilder::group, .mode = group_mode})
        .layer("a", {.depth = 1, .mode = layer_mode});
    return frame_colors(read_quietly(file.cel({0}, rgba_bytes({red})).cel({2}, rgba_bytes({blue})))).at(0);
  };

  EXPECT_EQ(blue_over_red(multiply_mode, 0), (Color{0, 0, 0, 255}));
  EXPECT_EQ(blue_over_red(0, multiply_mode), blue);
}

TEST(AsepriteIndexed, SeveralPalettesKeepALayersOpacity) {
  AsepriteBuilder file({.depth = 8});
  file.palette({clear, red}).layer("a", {.opacity = 51}).cel({}, {1}).frame().palette({clear, blue}).cel({}, {1});
  const model::Sprite sprite = read_quietly(file);

  EXPECT_EQ(frame_colors(sprite, 0), (Colors{{255, 0, 0, 51}}));
  EXPECT_EQ(frame_colors(sprite, 1), (Colors{{0, 0, 255, 51}}));
}

TEST(AsepriteHeader, PixelsThatAreNotSquareAreReported) {
  Diagnostics diagnostics;
  std::ignore =
      formats::read_aseprite(AsepriteBuilder({.pixel_ratio = {2, 1}}).layer("a").bytes(), "a.ase", {}, diagnostics);

  expect_contains(diagnostics.items().at(0).cause, "a ratio of 2:1");
  EXPECT_EQ(read_quietly(AsepriteBuilder({.pixel_ratio = {2, 2}}).layer("a")).canvas, (Size{1, 1}));
}

}  // namespace
}  // namespace spritepipe::testing
