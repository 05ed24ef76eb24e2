#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <vector>

#include "spritepipe/fog.hpp"

namespace spritepipe {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

float seen_by(Viewer viewer, float x, float y = 0) { return visibility({.viewers = {&viewer, 1}}, x, y); }

TEST(Fog, AViewerRevealsFullyThenFadesToNothingAtItsRadius) {
  const Viewer viewer{.radius = 10};

  EXPECT_EQ(seen_by(viewer, 0), 1);
  EXPECT_EQ(seen_by(viewer, 3, 4), 1);
  EXPECT_EQ(seen_by(viewer, 7.5F), 0.5F);
  EXPECT_EQ(seen_by(viewer, 6, -8), 0);
  EXPECT_EQ(seen_by(viewer, 11), 0);
  EXPECT_EQ(seen_by({}, 0.75F), 0.5F);
}

TEST(Fog, TopDownIgnoresHeightAndSideViewIgnoresDepth) {
  EXPECT_EQ(seen_by(viewer_at(FogPlane::horizontal, 0, 20, 500, 10), 0, 27.5F), 0.5F);
  EXPECT_EQ(seen_by(viewer_at(FogPlane::vertical, 0, 500, 20, 10), 0, -27.5F), 0.5F);
}

TEST(Fog, ViewersAddUp) {
  const std::vector<Viewer> viewers(5, {7.5F, 0, 10, 1});

  EXPECT_EQ(opacity({.viewers = std::span(viewers).first(2)}, 0, 0), 0.5F);
  EXPECT_EQ(opacity({.viewers = std::span(viewers).first(3)}, 0, 0), 0.25F);
  EXPECT_EQ(opacity({.viewers = viewers}, 0, 0), 0);
}

TEST(Fog, WithNoViewersItHasItsColoursAlphaEvenAtTheOrigin) {
  EXPECT_FLOAT_EQ(opacity({.color = {0, 0, 0, 204}}, 0, 0), 0.8F);
  EXPECT_EQ(opacity({}, 0, 0), 1);
}

TEST(Fog, AViewerWithABadNumberOpensNoHole) {
  for (const float radius : {0.0F, -5.0F, not_a_number, infinity}) EXPECT_EQ(seen_by({0, 0, radius}, 0), 0) << radius;
  EXPECT_EQ(seen_by({0, 0, 10, not_a_number}, 0), 0);
  EXPECT_EQ(seen_by({not_a_number, 0, 10}, 0), 0);
  EXPECT_EQ(seen_by({0, 0, 10}, not_a_number), 0);
}

TEST(Fog, SoftnessIsClampedBetweenAHardEdgeAndTheWholeRadius) {
  for (const float softness : {0.0F, -1.0F}) {
    EXPECT_EQ(seen_by({0, 0, 10, softness}, 9.99F), 1);
    EXPECT_EQ(seen_by({0, 0, 10, softness}, 10), 0);
  }
  EXPECT_EQ(seen_by({0, 0, 10, 7}, 5), 0.5F);
}

TEST(Fog, AWallHidesOnlyWhatLiesBehindIt) {
  const std::array viewers{Viewer{0, 0, 100, 0.1F}};
  const std::array walls{Wall{10, -5, 10, 5}, Wall{-10, not_a_number, -10, 5}};
  const Fog fog{.viewers = viewers, .walls = walls};

  EXPECT_EQ(visibility(fog, 9, 0), 1);
  EXPECT_EQ(visibility(fog, 20, 9), 0);
  EXPECT_EQ(visibility(fog, 20, 11), 1);
  EXPECT_EQ(visibility(fog, -20, 0), 1);
}

TEST(Fog, SightDoesNotLeakThroughTheCornerOfTwoWalls) {
  const std::array viewers{Viewer{0, 0, 100, 0.1F}};
  const std::array walls{Wall{10, 0, 10, 10}, Wall{10, 10, 0, 10}};

  EXPECT_EQ(visibility({.viewers = viewers, .walls = walls}, 20, 20), 0);
}

TEST(Fog, GroundOnceSeenStaysDimButIsNotVisible) {
  std::array<std::uint8_t, 400> cells{};
  std::array viewers{Viewer{40, 40, 24}};
  const std::array walls{Wall{30, 0, 30, 80}};
  const Fog fog{.viewers = viewers, .walls = walls, .memory = {.cells = cells, .size = {20, 20}, .strength = 0.25F}};
  remember(fog);
  viewers[0].x = 1e30F;
  remember(fog);

  EXPECT_FLOAT_EQ(opacity(fog, 40, 40), 0.75F);
  EXPECT_EQ(visibility(fog, 40, 40), 0);
  EXPECT_EQ(opacity(fog, 20, 40), 1) << "behind the wall";
  EXPECT_EQ(opacity(fog, 120, 120), 1);
  EXPECT_EQ(opacity(fog, -4, 40), 1);
}

TEST(Fog, AMemoryWithTooFewCellsOrABadCellSizeRemembersNothing) {
  std::array<std::uint8_t, 4> cells{};
  const std::array viewers{Viewer{0, 0, 99}};
  for (const FogMemory& memory : {FogMemory{cells, {3, 2}}, FogMemory{cells, {-2, -2}},
                                  FogMemory{cells, {2, 2}, 0, 0, 0}, FogMemory{cells, {2, 2}, 0, 0, not_a_number}}) {
    remember({.viewers = viewers, .memory = memory});
    EXPECT_EQ(cells, decltype(cells){});
    EXPECT_EQ(opacity({.memory = memory}, 1, 1), 1);
  }
}

}  // namespace
}  // namespace spritepipe
