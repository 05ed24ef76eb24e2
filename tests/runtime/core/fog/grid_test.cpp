#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "spritepipe/fog_grid.hpp"

namespace spritepipe {
namespace {

using Triple = std::array<float, 3>;

TEST(FogGrid, HasItsVerticesInRowsAndTwoTrianglesACell) {
  const FogGrid grid = make_fog_grid({.width = 4, .length = 2, .columns = 2, .rows = 1});

  ASSERT_EQ(grid.vertices.size(), 6U);
  EXPECT_EQ(grid.indices, (std::vector<std::uint16_t>{0, 3, 1, 3, 4, 1, 1, 4, 2, 4, 5, 2}));
  EXPECT_EQ(grid.vertices[0].position, (Triple{-2, 0, -1}));
  EXPECT_EQ(grid.vertices[4].position, (Triple{0, 0, 1}));
  EXPECT_EQ(grid.vertices[4].uv, (std::array{0.5F, 1.0F}));
}

TEST(FogGrid, ClampsItsCountsSoThatIndicesFitSixteenBits) {
  const FogGrid largest = make_fog_grid({.columns = 300, .rows = 254});
  const FogGrid smallest = make_fog_grid({.width = NAN, .length = -3, .columns = 0, .rows = -7});

  EXPECT_EQ(largest.vertices.size(), 65'025U);
  EXPECT_EQ(largest.indices.size(), 6U * 254 * 254);
  EXPECT_EQ(*std::max_element(largest.indices.begin(), largest.indices.end()), 65'024);
  ASSERT_EQ(smallest.vertices.size(), 4U);
  EXPECT_EQ(smallest.vertices[3].position, (Triple{0.5F, 0, 0.5F}));
}

TEST(FogGrid, AllTrianglesWindTheSameWay) {
  const FogGrid grid = make_fog_grid({.columns = 5, .rows = 3, .plane = FogPlane::vertical});

  for (std::size_t i = 0; i < grid.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return grid.vertices[grid.indices[i + n]].position; };
    const Triple a = corner(0);
    EXPECT_LT((corner(1)[0] - a[0]) * (corner(2)[1] - a[1]) - (corner(1)[1] - a[1]) * (corner(2)[0] - a[0]), 0);
  }
}

// In the order of the vertices of a grid of 2 by 2 cells.
constexpr std::array anchors{FogAnchor::bottom_left, FogAnchor::bottom, FogAnchor::bottom_right,
                             FogAnchor::left,        FogAnchor::center, FogAnchor::right,
                             FogAnchor::top_left,    FogAnchor::top,    FogAnchor::top_right};

TEST(FogGrid, TheAnchorLiesAtTheOriginInBothOrientations) {
  for (const FogPlane plane : {FogPlane::horizontal, FogPlane::vertical}) {
    for (std::size_t i = 0; i < anchors.size(); ++i) {
      EXPECT_EQ(make_fog_grid({6, 4, 2, 2, anchors[i], plane}).vertices[i].position, Triple{}) << i;
    }
  }
  EXPECT_EQ(make_fog_grid({6, 4, 1, 1, FogAnchor::bottom_left, FogPlane::vertical}).vertices[3].position,
            (Triple{6, 4, 0}));
}

TEST(FogGrid, ItsBoxMatchesTheVerticesForEveryAnchorAndScale) {
  EXPECT_EQ(bounds(make_fog_grid()).size, (Triple{1, 0.01F, 1}));
  const Triple scale{2, -3, 0.5F};
  for (const FogPlane plane : {FogPlane::horizontal, FogPlane::vertical}) {
    for (const FogAnchor anchor : anchors) {
      const FogGrid grid = make_fog_grid({6, 4, 3, 2, anchor, plane});
      const FogBounds box = bounds(grid, scale);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const float first = grid.vertices.front().position[axis] * scale[axis];
        const float last = grid.vertices.back().position[axis] * scale[axis];
        EXPECT_FLOAT_EQ(box.center[axis], (first + last) / 2);
        EXPECT_FLOAT_EQ(box.size[axis], std::max(std::abs(last - first), 0.01F * std::abs(scale[axis])));
      }
    }
  }
}

TEST(FogGrid, TheNarrowestFadePassesOverViewersThatRevealNothing) {
  const std::array viewers{Viewer{0, 0, 40, 0.5F}, Viewer{0, 0, 0, 0.5F}, Viewer{0, 0, 64, 0.25F}};

  EXPECT_EQ(narrowest_fade(viewers), 16);
  EXPECT_TRUE(std::isinf(narrowest_fade({})));
}

}  // namespace
}  // namespace spritepipe
