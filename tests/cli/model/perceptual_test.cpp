#include "model/perceptual.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>

namespace spritepipe::testing {
namespace {

using model::oklab_of;
using model::shifted;

double hue_of(Color color) { return std::atan2(oklab_of(color).blue_to_yellow, oklab_of(color).green_to_red); }

TEST(Oklab, RedHasItsPublishedFigures) {
  const model::Oklab red = oklab_of({255, 0, 0, 255});
  EXPECT_NEAR(red.lightness, 0.628, 0.001);
  EXPECT_NEAR(red.green_to_red, 0.225, 0.001);
  EXPECT_NEAR(red.blue_to_yellow, 0.126, 0.001);
}

TEST(Shifting, NothingOrAWholeTurnChangesNoColour) {
  for (std::uint32_t n = 0; n < 1U << 24; n += 997) {
    const auto color = std::bit_cast<Color>(n | 0x7F000000);
    ASSERT_EQ(shifted(color, {}), color);
    ASSERT_EQ(shifted(color, {.hue = 360}), color);
  }
}

TEST(Shifting, AHueKeepsItsLightnessEvenWhereTheScreenCannotShowItSoStrong) {
  constexpr Color blue{0, 0, 255, 255};
  for (const float degrees : {40.0F, 120.0F, 200.0F}) {
    const Color turned = shifted(blue, {.hue = degrees});
    EXPECT_NEAR(oklab_of(turned).lightness, oklab_of(blue).lightness, 0.005);
    EXPECT_NEAR(std::remainder(hue_of(turned) - hue_of(blue) - degrees / 57.296, 6.2832), 0, 0.03);
  }
}

TEST(Shifting, TheEndsAreGreyBlackAndWhite) {
  constexpr Color rust{176, 64, 48, 90};
  const Color grey = shifted(rust, {.saturation = -1});
  EXPECT_TRUE(grey.r == grey.g && grey.g == grey.b);
  EXPECT_EQ(shifted(rust, {.lightness = -1}), (Color{0, 0, 0, 90}));
  EXPECT_EQ(shifted(rust, {.lightness = 1}), (Color{255, 255, 255, 90}));
}

TEST(GradientMap, TheEndsAreTheStopsAndTheStepsStay) {
  const std::vector<Color> ramp{{200, 200, 200, 255}, {}, {40, 40, 40, 128}, {70, 70, 70, 255}};
  const std::vector<Color> stops{{26, 16, 64, 255}, {192, 64, 128, 255}, {255, 224, 176, 255}};
  const std::vector<Color> made = model::gradient_mapped(ramp, stops);
  EXPECT_EQ(made[0], stops[2]);
  EXPECT_EQ(made[1], Color{});
  EXPECT_EQ(made[2], (Color{26, 16, 64, 128}));
  EXPECT_GT(oklab_of(made[3]).lightness, oklab_of(stops[0]).lightness);
  EXPECT_LT(oklab_of(made[3]).lightness, oklab_of(stops[1]).lightness);
  EXPECT_EQ(model::gradient_mapped(std::vector{white}, stops), std::vector{stops[1]});
}

}  // namespace
}  // namespace spritepipe::testing
