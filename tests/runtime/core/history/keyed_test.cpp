#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "support/walker.hpp"

namespace spritepipe::testing {
namespace {

// What shows at ticks 5, 4, ... 0 between two keys.
template <class T>
std::vector<T> between_keys(const T& older, const T& newer, std::span<const Blend> blends) {
  T object = older;
  History history = history_of({track(&object, blends)}, keyed);
  object = newer;
  for (int i = 0; i < 5; ++i) history.record();
  std::vector<T> shown;
  for (std::uint64_t tick = 6; tick-- > 0;) {
    EXPECT_EQ(history.seek(tick), Status::ok);
    shown.push_back(object);
  }
  return shown;
}

TEST(KeyedHistory, KeepsEveryFifthTick) {
  Walk walk(keyed);
  walk.run(50);

  for (std::uint32_t tick = 0; tick <= 50; ++tick) {
    ASSERT_EQ(walk.history.seek(tick), Status::ok);
    EXPECT_EQ(walk.walker.frame, tick / 5 * 5);
    EXPECT_EQ(walk.history.exact_tick(tick), tick / 5 * 5);
  }
}

TEST(KeyedHistory, AnIntervalOfOneIsExact) {
  Walk walk({.mode = HistoryMode::keyed, .key_interval = 1});
  walk.run(50);
  walk.run(7, true);

  EXPECT_EQ(walk.walker.frame, 43U);
}

TEST(KeyedHistory, FewerKeysSaveMemoryInProportion) {
  std::vector<Walker> crowd(100);
  const auto bytes = [&](std::uint32_t interval) {
    return static_cast<double>(
        history_of({track(std::span(crowd))}, {HistoryMode::keyed, 20, {}, 100, interval}).bytes());
  };

  EXPECT_NEAR(bytes(5) / bytes(1), 0.2, 0.005);
  EXPECT_NEAR(bytes(25) / bytes(2), 0.08, 0.007);
}

TEST(KeyedHistory, BlendsPositionsAndLeavesFramesAtTheOlderKey) {
  const auto shown = between_keys<Walker>({.x = 0, .frame = 3}, {.x = 10, .frame = 8}, walker_blends);

  for (std::size_t i = 0; i < shown.size(); ++i) {
    EXPECT_EQ(shown[i].x, 10 - 2 * i);
    EXPECT_EQ(shown[i].frame, i == 0 ? 8U : 3U);
  }
}

TEST(KeyedHistory, AnglesTakeTheShorterArc) {
  const auto shown = between_keys<Walker>({.heading = 350}, {.heading = 10}, walker_blends);
  const std::array<float, 6> expected{10, 6, 2, 358, 354, 350};
  for (std::size_t i = 0; i < shown.size(); ++i) EXPECT_FLOAT_EQ(shown[i].heading, expected[i]);

  EXPECT_EQ(between_keys<std::uint16_t>(65'530, 9, std::array{Blend{0, Blend::Type::turn16}}),
            (std::vector<std::uint16_t>{9, 6, 3, 0, 65'533, 65'530}));
  EXPECT_NEAR(between_keys<float>(3, -3, std::array{Blend{0, Blend::Type::radians}})[3], std::numbers::pi, 0.03);
}

TEST(KeyedHistory, BlendsFixedPointAcrossItsWholeRange) {
  EXPECT_EQ(between_keys<std::int32_t>(-2'000'000'000, 2'000'000'000, std::array{Blend{0, Blend::Type::int32}})[1],
            1'200'000'000);
}

TEST(KeyedHistory, ATeleportANewcomerOrANanTakesTheOlderKeyWhole) {
  for (const Walker& newer :
       {Walker{.x = 101, .heading = 90}, Walker{.x = 10, .heading = 90, .id = 2}, Walker{.x = NAN, .heading = 90}}) {
    const Walker shown = between_keys<Walker>({}, newer, walker_blends)[1];
    EXPECT_EQ(shown.x, 0);
    EXPECT_EQ(shown.heading, 0);
    EXPECT_EQ(shown.id, 1U);
  }
}

TEST(KeyedHistory, KeepsTheNewestKeysByCountOrBySeconds) {
  const auto keys_kept = [](HistoryOptions options) {
    options.mode = HistoryMode::keyed;
    Walk walk(options);
    walk.run(2000);
    return (2000 - walk.history.oldest()) / 5 + 1;
  };

  EXPECT_EQ(keys_kept({}), 128U);
  EXPECT_EQ(keys_kept({.keys = 1}), 1U);
  EXPECT_EQ(keys_kept({.seconds = 15}), 151U);
  EXPECT_EQ(keys_kept({.seconds = 1.1}), 12U);
  EXPECT_EQ(keys_kept({.seconds = unlimited_seconds}), 401U);
}

}  // namespace
}  // namespace spritepipe::testing
