#include <gtest/gtest.h>

#include "model/playing_order.hpp"
#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

model::Clip editor_tag(int from, int to, Direction direction = Direction::forward, int repeat = 0) {
  return {.from = from, .to = to, .direction = direction, .repeat = repeat, .is_tag = true};
}

/// The first clip's cycle, a digit for each frame.
std::string cycle_among(const std::vector<model::Clip>& clips) {
  const model::Sprite sprite{.clips = clips};
  std::string digits;
  for (const int frame : model::PlayingOrder(sprite).cycle_of(clips.front())) digits += std::to_string(frame);
  return digits;
}

TEST(PlayingOrder, AnInnerTagPlaysAllItsPasses) {
  EXPECT_EQ(cycle_among({editor_tag(0, 3), editor_tag(1, 2, Direction::forward, 3)}), "01212123");
  EXPECT_EQ(cycle_among({editor_tag(1, 5), editor_tag(2, 4, Direction::pingpong)}), "1234325");
  EXPECT_EQ(cycle_among({editor_tag(0, 2), editor_tag(1, 1, Direction::pingpong, 3)}), "01112");
  EXPECT_EQ(
      cycle_among({editor_tag(0, 3), editor_tag(0, 2, Direction::forward, 2), editor_tag(0, 0, Direction::forward, 2)}),
      "001200123");
}

TEST(PlayingOrder, AnInnerTagIsFlippedWhileTheOuterOneRunsBackwards) {
  EXPECT_EQ(cycle_among({editor_tag(1, 5, Direction::reverse), editor_tag(2, 4, Direction::reverse)}), "52341");
  EXPECT_EQ(cycle_among({editor_tag(1, 5, Direction::pingpong), editor_tag(2, 3, Direction::forward, 2)}),
            "123234543232");
}

TEST(PlayingOrder, SeparateAnimationsOnSharedFramesAndAProjectsClipsDoNotNest) {
  EXPECT_EQ(
      cycle_among({editor_tag(0, 2), editor_tag(1, 3, Direction::forward, 2), editor_tag(0, 2, Direction::reverse)}),
      "012");
  EXPECT_EQ(cycle_among({editor_tag(0, 2), editor_tag(0, 1, Direction::reverse)}), "012");
  EXPECT_EQ(cycle_among({editor_tag(0, 2), editor_tag(1, 1, Direction::forward, 2), editor_tag(1, 1)}), "012");
  EXPECT_EQ(cycle_among({{.from = 0, .to = 2}, editor_tag(1, 1, Direction::forward, 2)}), "012");
}

TEST(PlayingOrder, RepeatsThatMultiplyPastTheLimitAreRefused) {
  const auto play = [] {
    cycle_among(
        {editor_tag(0, 3), editor_tag(0, 2, Direction::forward, 60'000), editor_tag(0, 0, Direction::forward, 60'000)});
  };
  expect_contains(refusal_of(play), "steps in one pass");
}

}  // namespace
}  // namespace spritepipe::testing
