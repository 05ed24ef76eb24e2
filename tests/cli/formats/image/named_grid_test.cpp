#include <fmt/format.h>
#include <gtest/gtest.h>

#include "formats/image/named_grid.hpp"

namespace spritepipe::testing {
namespace {

/// The cell and the rest of the name.
std::string cut_by_name(std::string_view name, Size sheet) {
  const std::optional<formats::NamedGrid> grid = formats::grid_in_name(name);
  if (!grid) return "no grid";
  const std::optional<Size> cell = grid->cell_in(sheet);
  return cell ? fmt::format("{}x{} {}", cell->width, cell->height, grid->rest) : "no fit";
}

TEST(NamedGrid, ASizeMayStandAnywhere) {
  EXPECT_EQ(cut_by_name("Run (32x16)", {96, 16}), "32x16 Run");
  EXPECT_EQ(cut_by_name("hero2_16 X 16_walk", {64, 32}), "16x16 hero2 walk");
  EXPECT_EQ(cut_by_name("8\u00D78-coin", {32, 8}), "8x8 coin");
}

TEST(NamedGrid, ACountIsOfFramesSideBySideOrOfSquaresInAColumn) {
  EXPECT_EQ(cut_by_name("spr_run_strip3", {30, 40}), "10x40 spr_run");
  EXPECT_EQ(cut_by_name("Idle (4 frames)", {16, 64}), "16x16 Idle");
  EXPECT_EQ(cut_by_name("orc_16x16_strip2", {64, 32}), "32x32 orc_16x16");
}

TEST(NamedGrid, SmallFiguresOnALargeSheetCountColumnsAndRows) {
  EXPECT_EQ(cut_by_name("walk_4x2", {128, 64}), "32x32 walk");
  EXPECT_EQ(cut_by_name("spark_4x4", {16, 4}), "4x4 spark");
}

TEST(NamedGrid, OtherNumbersAreNoGridAndAGridMustDivideTheSheet) {
  for (const char* name : {"run_2", "icon@2x", "box2", "3 by 4", "strip0", "2x1", "0x1F"})
    EXPECT_EQ(cut_by_name(name, {8, 8}), "no grid") << name;
  EXPECT_EQ(cut_by_name("tiles_16x16", {33, 16}), "no fit");
  EXPECT_EQ(cut_by_name("run_strip5", {32, 16}), "no fit");
}

}  // namespace
}  // namespace spritepipe::testing
