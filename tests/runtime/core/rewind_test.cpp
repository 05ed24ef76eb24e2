#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "support/walker.hpp"

namespace spritepipe::testing {
namespace {

using Shown = std::vector<float>;

TEST(Rewind, RunsBackwardsAtRealSpeedAndRecordsNothingMeanwhile) {
  for (const HistoryOptions& mode : {exact, keyed}) {
    Walk walk(mode);
    walk.run(100);

    EXPECT_EQ(walk.run(40, true).back(), 60);
    EXPECT_EQ(walk.history.tick(), 60U);
    EXPECT_EQ(walk.history.newest(), 100U);
  }
}

TEST(Rewind, StartsFromTheLiveStateEvenBetweenKeys) {
  Walk walk(keyed);
  walk.run(13);

  EXPECT_EQ(walk.run(5, true), (Shown{12, 11, 10, 9, 8}));
}

TEST(Rewind, HoldsStillAtTheOldestTickAndSaysSo) {
  for (const HistoryMode mode : {HistoryMode::exact, HistoryMode::keyed}) {
    for (const auto& [ticks, oldest] : {std::pair{0, 0}, {3, 0}, {5, 0}, {100, 85}}) {
      Walk walk({.mode = mode, .keys = 4});
      walk.run(ticks);
      walk.run(1, true);
      EXPECT_EQ(walk.rewind.at_oldest(), ticks == 0);

      EXPECT_EQ(walk.run(40, true).back(), oldest);
      EXPECT_TRUE(walk.rewind.at_oldest());
      EXPECT_EQ(walk.rewind.audio_rate(), 0);
      EXPECT_EQ(walk.run(1).back(), oldest + 1);
    }
  }
}

TEST(Rewind, OnReleaseAKeyedHistoryRunsOnToTheOlderKey) {
  Walk walk(keyed);
  walk.run(20);
  walk.run(2, true);

  EXPECT_EQ(walk.run(5), (Shown{17, 16, 15, 16, 17}));
  EXPECT_EQ(walk.history.newest(), 17U);
}

TEST(Rewind, OnReleaseAnExactHistoryPlaysAtOnce) {
  Walk walk(exact);
  walk.run(20);
  walk.run(2, true);

  EXPECT_EQ(walk.run(1), Shown{19});
}

TEST(Rewind, QuickPressesNeverJumpAndTheOldFutureNeverReturns) {
  for (const HistoryOptions& mode : {exact, keyed}) {
    Walk walk(mode);
    std::vector<std::uint32_t> frames{0};
    std::minstd_rand random(7);
    for (int i = 0; i < 3000; ++i) {
      const float before = walk.walker.x;
      const std::uint64_t last = walk.history.tick();
      if (walk.rewind.update(walk.history, random() % 9 == 0)) {
        ASSERT_EQ(walk.walker.x, std::max(before - 1, static_cast<float>(walk.history.oldest())));
        const std::uint64_t key = walk.history.exact_tick(walk.history.tick());
        ASSERT_EQ(walk.walker.frame, frames[key]);
      } else {
        ASSERT_EQ(walk.walker.frame, frames[last]);
        walk.walker = {.x = before + 1, .frame = static_cast<std::uint32_t>(i)};
        walk.history.record();
        frames.resize(last + 1);
        frames.push_back(walk.walker.frame);
      }
    }
  }
}

TEST(Rewind, GoesAtAnySpeedAndASecondOneInheritsNothing) {
  Walk walk(exact);
  walk.run(50);

  EXPECT_EQ(walk.run(3, true, {.speed = 0.5F}), (Shown{50, 49, 49}));
  walk.run(1);
  EXPECT_EQ(walk.run(2, true, {.speed = 0.5F}), (Shown{50, 49}));
  EXPECT_EQ(walk.run(2, true, {.speed = 8}), (Shown{41, 33}));
  EXPECT_EQ(walk.run(1, true, {.speed = NAN}), Shown{33});
  EXPECT_EQ(walk.run(1, true, {.speed = -2}), Shown{33});
  EXPECT_EQ(walk.run(1, true, {.speed = INFINITY}), Shown{0});
}

TEST(Rewind, TheEffectAndANegativeAudioRateLastOnlyWhileItRuns) {
  Walk walk(keyed);
  walk.run(30);
  for (int i = 0; i < 30; ++i) {
    const float before = walk.walker.x;
    walk.tick(i >= 5 && i < 17);
    const bool backwards = walk.walker.x < before;
    EXPECT_EQ(walk.rewind.active(), backwards);
    EXPECT_EQ(walk.rewind.effect() > 0, backwards);
    EXPECT_EQ(walk.rewind.audio_rate(), backwards ? -0.7F : 1);
  }
}

}  // namespace
}  // namespace spritepipe::testing
