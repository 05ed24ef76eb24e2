#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "model/blend.hpp"

namespace spritepipe::testing {
namespace {

using model::BlendMode;

TEST(Blend, EachModeGivesTheColourOfItsDefinition) {
  const std::vector<std::pair<const char*, Color>> expected{
      {"normal", {60, 170, 240, 255}},        {"multiply", {47, 60, 28, 255}},
      {"screen", {213, 200, 242, 255}},       {"overlay", {171, 120, 56, 255}},
      {"darken", {60, 90, 30, 255}},          {"lighten", {200, 170, 240, 255}},
      {"color_dodge", {255, 255, 255, 255}},  {"color_burn", {21, 7, 16, 255}},
      {"hard_light", {94, 145, 229, 255}},    {"soft_light", {177, 110, 78, 255}},
      {"difference", {140, 80, 210, 255}},    {"exclusion", {166, 140, 214, 255}},
      {"addition", {255, 255, 255, 255}},     {"subtract", {140, 0, 0, 255}},
      {"divide", {255, 135, 32, 255}},        {"hsl_hue", {36, 140, 206, 255}},
      {"hsl_saturation", {204, 88, 24, 255}}, {"hsl_color", {31, 141, 211, 255}},
      {"hsl_luminosity", {228, 118, 58, 255}}};
  for (const auto& [name, color] : expected) {
    auto mode = BlendMode::normal;
    while (model::name_of(mode) != name) mode = static_cast<BlendMode>(static_cast<int>(mode) + 1);
    EXPECT_EQ(model::blend(mode, {200, 90, 30, 255}, {60, 170, 240, 255}), color) << name;
  }
}

// Alpha is 100 + 128 - 50, and red is 200 - 140 * 100 / 178, which is 121.3 but cut toward the backdrop.
TEST(Blend, NormalTruncatesTowardTheBackdrop) {
  EXPECT_EQ(model::blend(BlendMode::normal, {200, 90, 30, 128}, {60, 170, 240, 100}), (Color{122, 134, 147, 178}));
}

// Normal gives 122 and the mode's colour 47 gives 115; mixed by 128 that is 118, and again by 50 it is 117.
TEST(Blend, AModeFadesToNormalOverATranslucentBackdrop) {
  EXPECT_EQ(model::blend(BlendMode::multiply, {200, 200, 200, 128}, {60, 60, 60, 100}), (Color{117, 117, 117, 178}));
}

TEST(Blend, EveryModeLeavesASourceOverNothingAlone) {
  for (int mode = 0; mode <= static_cast<int>(BlendMode::replace); ++mode) {
    EXPECT_EQ(model::blend(static_cast<BlendMode>(mode), {9, 9, 9, 0}, {1, 2, 3, 4}), (Color{1, 2, 3, 4}));
  }
}

TEST(Blend, DividingByZeroGivesTheEndsOfTheRange) {
  EXPECT_EQ(model::blend(BlendMode::divide, {0, 9, 255, 255}, {0, 0, 0, 255}), (Color{0, 255, 255, 255}));
  EXPECT_EQ(model::blend(BlendMode::color_dodge, {0, 9, 255, 255}, white), (Color{0, 255, 255, 255}));
  EXPECT_EQ(model::blend(BlendMode::color_burn, {0, 9, 255, 255}, {0, 0, 0, 255}), (Color{0, 0, 255, 255}));
}

}  // namespace
}  // namespace spritepipe::testing
