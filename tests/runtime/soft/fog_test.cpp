#include <gtest/gtest.h>

#include <array>

#include "spritepipe/soft_fog.hpp"

namespace spritepipe::testing {
namespace {

TEST(SoftFog, BlackAtHalfOpacityHalvesTheScene) {
  std::array pixels{Color{200, 200, 200, 255}};
  const std::array viewers{Viewer{8, 0.5F, 10}};

  ASSERT_EQ(soft::draw(Fog{.viewers = viewers}, {pixels, {1, 1}}), Status::ok);
  EXPECT_EQ(pixels[0], (Color{100, 100, 100, 255}));
}

TEST(SoftFog, RefusesATargetWithTooFewPixels) {
  std::array<Color, 3> pixels{};

  EXPECT_EQ(soft::draw(Fog{}, {pixels, {2, 2}}), Status::invalid_argument);
}

}  // namespace
}  // namespace spritepipe::testing
