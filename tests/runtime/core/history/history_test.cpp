#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "support/contains.hpp"
#include "support/walker.hpp"

namespace spritepipe::testing {
namespace {

// Steady, accelerating, wrapping and random words, and a tail that is no whole word.
struct Scene {
  std::array<std::uint32_t, 37> words{};
  std::array<std::uint8_t, 3> tail{};

  void step(std::minstd_rand& random, bool wild) {
    words[0] += 20'000;
    words[2] += words[1] -= 9;
    words[20] = (words[20] + 7) % 50;
    words[random() % words.size()] ^= static_cast<std::uint32_t>(random() << random() % 32);
    ++tail[random() % 3];
    if (wild) std::generate(words.begin(), words.end(), [&] { return static_cast<std::uint32_t>(random() * 3); });
  }
  friend bool operator==(const Scene&, const Scene&) = default;
};

class AnyBound : public ::testing::TestWithParam<HistoryOptions> {};

TEST_P(AnyBound, RandomSeeksAndBranchesRestoreEveryBit) {
  Scene scene;
  History history = history_of({track(&scene.words), track(&scene.tail)}, GetParam());
  std::vector<Scene> truth{scene};
  std::minstd_rand random(3);
  for (int round = 0; round < 60; ++round) {
    truth.resize(history.tick() + 1);
    for (auto ticks = random() % 300; ticks-- > 0;) {
      scene.step(random, round % 7 == 0);
      history.record();
      truth.push_back(scene);
    }
    for (int seek = 0; seek < 12; ++seek) {
      const std::uint64_t span = history.newest() - history.oldest();
      const std::uint64_t back =
          seek == 0 ? span : random() % (std::min<std::uint64_t>(span, seek < 9 ? span : 20) + 1);
      ASSERT_EQ(history.seek(history.newest() - back), Status::ok);
      ASSERT_EQ(scene, truth[history.tick()]) << "tick " << history.tick();
    }
    ASSERT_LE(history.bytes(), GetParam().bytes.value_or(SIZE_MAX));
  }
}

INSTANTIATE_TEST_SUITE_P(History, AnyBound,
                         ::testing::Values(HistoryOptions{}, HistoryOptions{.seconds = 0.001},
                                           HistoryOptions{.seconds = unlimited_seconds},
                                           HistoryOptions{.seconds = unlimited_seconds, .bytes = 20'000},
                                           HistoryOptions{.seconds = 2, .bytes = 3000},
                                           HistoryOptions{HistoryMode::keyed, 9, 9000, 50, 1},
                                           HistoryOptions{HistoryMode::keyed, unlimited_seconds, {}, 50, 1}));

TEST(History, SteadyMotionTakesUnderATenthOfRawSnapshots) {
  struct Jumper {
    std::int32_t x, height, pace, lift, clock, frame;
    std::array<std::int32_t, 10> outfit;
  };
  std::vector<Jumper> crowd(40);
  History history = history_of({track(std::span(crowd))}, {.seconds = 20});
  std::minstd_rand random(1);
  for (int tick = 0; tick < 1000; ++tick) {
    for (Jumper& one : crowd) {
      if (random() % 40 == 0) one.pace = static_cast<std::int32_t>(random() % 900) - 450;
      if (one.height == 0 && random() % 100 == 0) one.lift = 1500;
      one.x += one.pace;
      one.height = std::max(one.height + one.lift, 0);
      one.lift = one.height > 0 ? one.lift - 100 : 0;
      one.clock = (one.clock + 20'000) % 800'000;
      one.frame = one.clock / 100'000;
    }
    history.record();
  }

  EXPECT_LT(history.bytes() * 10, 1000 * std::span(crowd).size_bytes());
}

TEST(History, ReachesBackExactlyTheSecondsAskedFor) {
  Walk walk({.seconds = 15, .rate = 60});
  walk.run(2000);

  EXPECT_EQ(walk.history.oldest(), 1100U);
  EXPECT_EQ(walk.history.seek(1099), Status::invalid_argument);
  EXPECT_EQ(walk.history.seek(2001), Status::invalid_argument);
  EXPECT_EQ(walk.walker.x, 2000);
}

TEST(History, ABoundedOneAllocatesNothingInAMillionTicks) {
  for (const HistoryOptions& options : {keyed, exact}) {
    std::uint32_t counter = 0;
    History history = history_of({track(&counter)}, options);
    const auto play = [&](std::uint32_t ticks) {
      for (std::uint32_t tick = 0; tick < ticks; ++tick) {
        counter = tick % 10;
        history.record();
      }
    };
    if (options.mode == HistoryMode::exact) play(635);
    const std::size_t when_full = history.bytes();

    play(1'000'000);
    EXPECT_EQ(history.bytes(), when_full);
  }
}

TEST(History, ObjectsThatAppearAndDieComeBackRight) {
  std::array<Walker, 3> pool{};
  std::uint32_t alive = 1;
  History history = history_of({track(std::span(pool)), track(&alive)});
  pool[alive++] = {.x = 40, .id = 7};
  history.record();
  pool[0] = pool[--alive];
  history.record();

  history.seek(1);
  EXPECT_EQ(alive, 2U);
  EXPECT_EQ(pool[0].id, 1U);
  history.seek(0);
  EXPECT_EQ(alive, 1U);
  EXPECT_EQ(pool[1].x, 0);
}

TEST(History, AnExemptObjectOrFieldStaysInThePresentUntilItIsReleased) {
  std::array<Walker, 9> walkers{};
  History history = history_of({track(std::span(walkers))});
  walkers.fill({.x = 5, .frame = 2});
  history.record();
  ASSERT_EQ(history.set_exempt(&walkers[8]), Status::ok);
  ASSERT_EQ(history.set_exempt(&walkers[1].frame), Status::ok);

  history.seek(0);
  for (std::size_t i = 0; i < walkers.size(); ++i) {
    EXPECT_EQ(walkers[i].x, i == 8 ? 5 : 0);
    EXPECT_EQ(walkers[i].frame, i == 8 || i == 1 ? 2U : 0U);
  }
  history.set_exempt(&walkers[8], false);
  history.seek(0);
  EXPECT_EQ(walkers[8].x, 0);
  const Walker stranger;
  EXPECT_EQ(history.set_exempt(&stranger), Status::invalid_argument);
}

TEST(History, RestartTakesThePresentAsTickZero) {
  for (const HistoryOptions& mode : {exact, keyed}) {
    Walk walk(mode);
    walk.run(903);
    walk.history.restart();
    walk.run(7);

    EXPECT_EQ(walk.run(20, true).back(), 903);
    EXPECT_EQ(walk.history.tick(), 0U);
  }
}

TEST(History, RefusesABadLengthOrTrackAndSaysWhy) {
  Walker walker;
  const auto refusal = [](const Track& one, const HistoryOptions& options = {}) {
    const Result<History> made = History::create({&one, 1}, options);
    return made ? std::string() : made.error().message();
  };

  for (const double seconds : {0.0, -1.0, double{NAN}})
    expect_contains(refusal(track(&walker), {.seconds = seconds}), "above 0");
  expect_contains(refusal(track(&walker), {.seconds = 1e300}), "or unlimited");
  expect_contains(refusal(track(&walker), {.bytes = 0}), "bytes or more, not 0");
  expect_contains(refusal(track(&walker), {.bytes = SIZE_MAX}), "at most");
  expect_contains(refusal(track(&walker), {.rate = 0}), "1 or more");
  expect_contains(refusal(track(&walker), {.key_interval = 0}), "1 or more");
  expect_contains(refusal(track(&walker), {.keys = 0}), "1 or more");
  expect_contains(refusal(track(&walker, std::array{Blend{13}})), "offset 13");
  expect_contains(refusal(track(std::span<Walker>())), "something to track");
  expect_contains(refusal({track(&walker).bytes, 0}), "no whole number");
}

}  // namespace
}  // namespace spritepipe::testing
