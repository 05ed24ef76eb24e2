#include <gtest/gtest.h>

#include "cast_ids.hpp"
#include "packs/pack_bytes.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using namespace cast_ids;

TEST(GeneratedHeader, ItsIdsNameTheRightThingsInThePackThatItMatches) {
  const Workspace workspace;
  const std::string samples = text_of(repository_path("samples"));
  ASSERT_EQ(run_spritepipe({"build", samples, "-o", "cast.spak"}).status, 0);
  const Pack pack = open_pack("cast.spak");
  EXPECT_TRUE(matches(pack));
  EXPECT_EQ(pack.name(part::hair_braid), "hair/braid");
  EXPECT_EQ(pack.name(event::footstep), "footstep");
  EXPECT_EQ(pack.name(slot::hat), "hat");
  EXPECT_EQ(pack.name(palette::metal_gilded), "metal/gilded");
  EXPECT_EQ(pack.find_clip(sprite::level_torch, "burn"), clip::level_torch::burn);

  ASSERT_EQ(run_spritepipe({"build", samples + "/level", "-o", "level.spak"}).status, 0);
  EXPECT_FALSE(matches(open_pack("level.spak")));
}

}  // namespace
}  // namespace spritepipe::testing
