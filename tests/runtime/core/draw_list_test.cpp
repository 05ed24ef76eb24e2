#include "spritepipe/draw_list.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

constexpr SpriteId first_sprite{0};

Pack layered_pack() {
  model::Sprite sprite = art::sprite("hero", {"aa", "aa"});
  sprite.layers.push_back(art::layer("hat", {".b", ".b"}));
  sprite.layer_order = {{0, 1}, {1, 0}};
  return art::baked({sprite});
}

TEST(DrawList, TheBottomCentreOfTheUntrimmedCanvasLiesOnThePlacement) {
  DrawList list(art::baked({art::sprite("hero", {"a.../..../...."})}));
  list.add(first_sprite, 0, {3, 4});
  EXPECT_EQ(art::text(art::drawn(list, {3, 3})), ".../.a./...");
}

TEST(DrawList, MirrorsOddAndEvenWidthsInPlace) {
  const Pack pack = art::baked({art::sprite("odd", {"ab..c"}), art::sprite("even", {"ab.."})});
  EXPECT_EQ(art::text(art::drawn(pack, "odd", 0, {.mirrored = true})), "c..ba");
  EXPECT_EQ(art::text(art::drawn(pack, "even", 0, {.mirrored = true})), "..ba");
}

TEST(DrawList, SnapsToWholePixelsAlikeOnBothSidesOfZero) {
  DrawList list(art::baked({art::sprite("dot", {"a"})}));
  for (const float x : {-1.5F, -0.6F, -0.5F, 0.49F, 0.5F}) list.add(first_sprite, 0, {x, 1});
  std::vector<float> lefts;
  for (const Quad& quad : list.quads()) lefts.push_back(quad.x);
  EXPECT_EQ(lefts, (std::vector<float>{-1, -1, 0, 0, 1}));
}

TEST(DrawList, ScaleAndZoomEnlargeEachPixel) {
  DrawList list(art::baked({art::sprite("hero", {"ab"})}));
  list.add(first_sprite, 0, {.x = 2, .y = 2, .scale = 2});
  EXPECT_EQ(art::text(art::drawn(list, {4, 2})), "aabb/aabb");
  EXPECT_EQ(art::text(art::drawn(list, {7, 1}, {.x = 1, .zoom = 2})), "aabbbb.");
}

TEST(DrawList, LayersFollowTheOrderOfTheirFrame) {
  const Pack pack = layered_pack();
  EXPECT_EQ(art::text(art::drawn(pack, "hero", 0)), "ab");
  EXPECT_EQ(art::text(art::drawn(pack, "hero", 1)), "aa");
  EXPECT_EQ(art::text(art::drawn(pack, "hero", 1, {.layer = pack.find_layer("hero", "hat")})), ".b");
}

TEST(DrawList, AFadedSpriteDoesNotShowOneLayerThroughAnother) {
  DrawList list(layered_pack());
  list.add(first_sprite, 0, {.x = 1, .y = 1, .tint = {255, 255, 255, 128}});
  Color faded = art::color('b');
  faded.a = 128;
  EXPECT_EQ(art::drawn(list, {2, 1}).at(1, 0), faded);
}

TEST(DrawList, SortsByDepthAndKeepsTheOrderOfEquals) {
  DrawList list(art::baked({art::sprite("dot", {"a"})}));
  std::mt19937 random(3);
  std::vector<std::pair<float, float>> added;
  for (int number = 0; number < 2000; ++number) {
    const float depth = number % 3 == 0 ? static_cast<float>(random() % 9) - 4
                                        : std::ldexp(static_cast<float>(random() % 2001) - 1000, number % 40 - 20);
    added.emplace_back(depth, static_cast<float>(number));
    list.add(first_sprite, 0, {added.back().second, 0, depth});
  }
  list.sort();
  std::sort(added.begin(), added.end());
  ASSERT_EQ(list.quads().size(), added.size());
  for (std::size_t rank = 0; rank < added.size(); ++rank) ASSERT_EQ(list.quads()[rank].x, added[rank].second);
  const auto below_zero = std::count_if(added.begin(), added.end(), [](auto item) { return item.first < 0; });
  EXPECT_EQ(list.quads_before(0), static_cast<std::size_t>(below_zero));
}

TEST(DrawList, WhatIsAddedAfterASortComesLastUntilTheNext) {
  DrawList list(art::baked({art::sprite("dot", {"a", "b", "c"})}));
  list.add(first_sprite, 0, {0, 1, 5});
  list.add(first_sprite, 1, {0, 1, 3});
  list.sort();
  EXPECT_EQ(art::text(art::drawn(list, {1, 1})), "a");
  list.add(first_sprite, 2, {0, 1, 4});
  EXPECT_EQ(art::text(art::drawn(list, {1, 1})), "c");
  list.sort();
  EXPECT_EQ(art::text(art::drawn(list, {1, 1})), "a");
  EXPECT_EQ(list.quads().size(), 3U);
}

TEST(DrawList, PicksTheTopmostVisiblePixel) {
  const Pack pack = art::baked({art::sprite("ring", {"a.a"}), art::sprite("bar", {"bbb"})});
  DrawList list(pack);
  list.add(pack.find<SpriteId>("ring"), 0, {.x = 1, .y = 1, .depth = 2, .id = 7});
  list.add(pack.find<SpriteId>("bar"), 0, {.x = 1, .y = 1, .depth = 1, .id = 8});
  list.sort();
  EXPECT_EQ(list.pick(0.5F, 0.5F).value_or(Picked{}).id, 7U);
  EXPECT_EQ(list.pick(1.5F, 0.5F).value_or(Picked{}).id, 8U);
  EXPECT_EQ(list.pick(1.5F, 0.5F).value_or(Picked{}).color, art::color('b'));
  EXPECT_FALSE(list.pick(3.5F, 0.5F));
}

TEST(DrawList, AddsNothingForABadRequest) {
  DrawList list(layered_pack());
  EXPECT_EQ(list.add(SpriteId{4}, 0, {}), Status::stale_handle);
  EXPECT_EQ(list.add(first_sprite, 2, {}), Status::invalid_argument);
  EXPECT_EQ(list.add(first_sprite, 0, {std::nanf("")}), Status::invalid_argument);
  EXPECT_EQ(list.add(first_sprite, 0, {.scale = 0}), Status::invalid_argument);
  EXPECT_EQ(list.add(Playhead{}, {}), Status::stale_handle);
  EXPECT_EQ(list.add(Character{}, {}), Status::stale_handle);
  EXPECT_TRUE(list.quads().empty());
}

TEST(DrawList, KeepsItsColoursWhenItServesSeveralPassesOfAFrame) {
  const Pack pack = art::baked({art::sprite("a", {"abcdefgh"})});
  Palettes palettes(pack);
  DrawList list(palettes);
  std::vector<PaletteId> many(3000);
  for (std::uint32_t i = 0; i < many.size(); ++i) {
    many[i] =
        *palettes.create({.overlay = {static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256 * 20), 0, 255}});
  }
  for (int frame = 0; frame < 3; ++frame) {
    list.clear();
    list.add(SpriteId{0}, 0, {});
    list.clear();
    EXPECT_EQ(list.lut().size() > many.size(), frame > 0);
    for (const PaletteId& palette : many) list.add(SpriteId{0}, 0, {}, {.palettes = {&palette, 1}});
  }
}

}  // namespace
}  // namespace spritepipe::testing
