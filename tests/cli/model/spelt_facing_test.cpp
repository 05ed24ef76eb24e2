#include <gtest/gtest.h>

#include "model/project_names.hpp"
#include "model/spelt_facing.hpp"

namespace spritepipe::testing {
namespace {

std::string facing_read_in(std::string_view clip) {
  const std::optional<model::SpeltFacing> spelt = model::spelt_facing(clip);
  if (!spelt) return "none";
  return spelt->animation + ":" +
         (spelt->facing ? model::facing_words()[static_cast<std::size_t>(*spelt->facing)] : "side");
}

TEST(SpeltFacing, IsFoundAtEitherEndInAnyCaseAfterAnyGap) {
  for (const char* clip :
       {"walk left", "walkLeft", "walk-LEFT", "walk (left)", "walk_W", "walk.west", "left_walk", "L walk"})
    EXPECT_EQ(facing_read_in(clip), "walk:left") << clip;
  EXPECT_EQ(facing_read_in("Heavy Attack2 Right"), "Heavy Attack2:right");
  EXPECT_EQ(facing_read_in("walk_side"), "walk:side");
  EXPECT_EQ(facing_read_in("Front"), ":down");
}

TEST(SpeltFacing, ADiagonalMayBeOneWordOrTwo) {
  for (const char* clip : {"run_NE", "run north east", "runUpRight", "northeast_run", "run_back_right", "right-up-run"})
    EXPECT_EQ(facing_read_in(clip), "run:up_right") << clip;
}

TEST(SpeltFacing, PartOfAWordIsNoFacing) {
  for (const char* clip : {"pickup", "backflip", "bright", "walks", "", "__"})
    EXPECT_EQ(facing_read_in(clip), "none") << clip;
}

}  // namespace
}  // namespace spritepipe::testing
