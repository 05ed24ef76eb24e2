#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

class Verify : public ::testing::Test {
 protected:
  Verify() {
    write_hero("art/hero");
    succeed({"build", "art", "-o", "out.spak"});
  }

  Workspace workspace;
  std::vector<std::string> verify{"verify", "out.spak", "art"};
};

TEST_F(Verify, PassesOnTheSourcesOfThePack) { expect_contains(succeed(verify), "1 sprite, 3 frames"); }

TEST_F(Verify, NamesTheSpriteFrameAndPixelThatDiffer) {
  write_hero("art/hero", "abc..e");
  expect_refusal(verify, 1, "sprite \"hero\", frame 2, pixel 1,0");
}

TEST_F(Verify, SeesAPixelThatOnlyOneSideHas) {
  write_hero("art/hero", "ab...d");
  expect_refusal(verify, 1, "the source has nothing");
  write_hero("art/hero", "abcc.d");
  expect_refusal(verify, 1, "the pack draws nothing");
}

TEST_F(Verify, SeesAChangedDurationOrPivot) {
  expect_refusal({"verify", "out.spak", "art", "--pivot", "0,0"}, 1, "pivot: the pack has 1,1");
  write_hero("art/hero", "abc..d", 101);
  expect_refusal(verify, 1, "frame 0, duration: the pack has 100 ms, but the source has 101 ms");
}

TEST_F(Verify, SeesASpriteThatOnlyOneSideHas) {
  write_picture("art/dot.png", "a");
  expect_refusal(verify, 1, "sprite \"dot\": it is not in the pack");
  succeed({"build", "art", "-o", "out.spak"});
  std::filesystem::remove("art/dot.png");
  expect_refusal(verify, 1, "sprite \"dot\": no source has it");
}

}  // namespace
}  // namespace spritepipe::testing
