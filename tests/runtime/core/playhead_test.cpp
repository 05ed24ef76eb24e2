#include "spritepipe/playhead.hpp"

#include <gtest/gtest.h>

#include <random>

#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;
using Frames = std::vector<std::uint32_t>;

// Frames of 100, 33 and 10 ms. The first carries the event "left", the last "right" and "dust".
struct Player {
  explicit Player(Direction direction = Direction::forward, int repeat = 0, PlayOptions options = {}) {
    model::Sprite sprite = art::sprite("hero", {"a", "b", "c"});
    sprite.durations = {100ms, 33ms, 10ms};
    sprite.clips = {{"run", 0, 2, direction, repeat}, {"idle", 1, 1}};
    sprite.events = {{0, "left"}, {2, "right"}, {2, "dust"}};
    pack = art::baked({sprite});
    play(pack, playhead, pack.find_clip("hero", "run"), options);
  }

  std::uint32_t frame_at(Microseconds time) {
    seek(pack, playhead, time);
    return playhead.frame;
  }

  Frames frames_shown(std::size_t most) {
    Frames frames;
    while (!playhead.ended && frames.size() < most) {
      frames.push_back(playhead.frame);
      advance(pack, playhead, playhead.step_end - playhead.time);
    }
    return frames;
  }

  std::string events_in(Microseconds delta) {
    std::array<Event, 32> events{};
    const Advanced advanced = advance(pack, playhead, delta, events);
    std::string names;
    for (const Event& event : std::span(events).first(advanced.events_written))
      names += std::string(pack.name(event.id)) + " ";
    return names;
  }

  Pack pack;
  Playhead playhead;
};

TEST(Playhead, AFrameShowsFromItsStartUpToItsEnd) {
  Player player;
  EXPECT_EQ(length(player.pack, player.playhead), 143ms);
  EXPECT_EQ(player.frame_at(100ms - 1us), 0U);
  EXPECT_EQ(player.frame_at(100ms), 1U);
  EXPECT_EQ(player.frame_at(133ms - 1us), 1U);
  EXPECT_EQ(player.frame_at(133ms), 2U);
  EXPECT_EQ(player.frame_at(143ms - 1us), 2U);
  EXPECT_EQ(player.frame_at(143ms), 0U);
}

TEST(Playhead, DoesNotDriftInAMillionLoops) {
  Player player;
  for (int loop = 0; loop < 1'000'000; ++loop) advance(player.pack, player.playhead, 143ms + 1us);
  EXPECT_EQ(player.playhead.time, 1'000'000us % 143ms);
  EXPECT_EQ(player.playhead.frame, 2U);
}

TEST(Playhead, SixtyTicksMakeExactlyOneSecond) {
  Microseconds total{0};
  for (std::uint64_t tick = 17; tick < 77; ++tick) total += tick_delta(tick, 60);
  EXPECT_EQ(total, 1s);
}

TEST(Playhead, EachDirectionHasItsOrder) {
  EXPECT_EQ(Player(Direction::forward).frames_shown(5), (Frames{0, 1, 2, 0, 1}));
  EXPECT_EQ(Player(Direction::reverse).frames_shown(5), (Frames{2, 1, 0, 2, 1}));
  EXPECT_EQ(Player(Direction::pingpong).frames_shown(7), (Frames{0, 1, 2, 1, 0, 1, 2}));
  EXPECT_EQ(Player(Direction::pingpong_reverse).frames_shown(7), (Frames{2, 1, 0, 1, 2, 1, 0}));
}

TEST(Playhead, ARepeatCountsPassesAndEachSweepOfAPingPongIsOne) {
  EXPECT_EQ(Player(Direction::forward, 2).frames_shown(99), (Frames{0, 1, 2, 0, 1, 2}));
  EXPECT_EQ(Player(Direction::pingpong, 1).frames_shown(99), (Frames{0, 1, 2}));
  EXPECT_EQ(Player(Direction::pingpong, 3).frames_shown(99), (Frames{0, 1, 2, 1, 0, 1, 2}));
}

TEST(Playhead, AOneShotHoldsItsLastFrameAndReportsItsEndOnce) {
  Player player(Direction::forward, 0, {.loop = Loop::once});
  EXPECT_EQ(advance(player.pack, player.playhead, 143ms - 1us).ended, 0U);
  EXPECT_FALSE(player.playhead.ended);
  EXPECT_EQ(advance(player.pack, player.playhead, 1us).ended, 1U);
  EXPECT_EQ(advance(player.pack, player.playhead, 1s).ended, 0U);
  EXPECT_TRUE(player.playhead.ended);
  EXPECT_EQ(player.playhead.frame, 2U);
  EXPECT_EQ(player.playhead.time, 143ms);
}

TEST(Playhead, AskingForThePlayingClipRestartsItOnlyWhenTold) {
  Player player;
  const ClipId run = player.playhead.clip;
  advance(player.pack, player.playhead, 110ms);
  play(player.pack, player.playhead, run);
  EXPECT_EQ(player.playhead.time, 110ms);
  play(player.pack, player.playhead, run, {.restart = true});
  EXPECT_EQ(player.playhead.time, 0ms);
}

TEST(Playhead, StandsStillWhilePaused) {
  Player player;
  player.playhead.paused = true;
  EXPECT_EQ(player.events_in(1s), "");
  EXPECT_EQ(player.playhead.time, 0ms);
}

TEST(Playhead, PlaysBackwardsFromTheEnd) {
  Player player(Direction::forward, 1, {.speed = -normal_speed});
  EXPECT_EQ(player.playhead.frame, 2U);
  EXPECT_EQ(player.events_in(10ms), "right dust ");
  EXPECT_EQ(player.playhead.frame, 1U);
  EXPECT_EQ(advance(player.pack, player.playhead, 1s).ended, 1U);
  EXPECT_EQ(player.playhead.frame, 0U);
}

TEST(Playhead, ManySmallStepsEqualOneLargeOneAtAnySpeed) {
  std::mt19937 random(5);
  for (const double speed : {1.0, 1.0 / 3, 2.7, -0.6}) {
    Player stepped(Direction::pingpong, 0, {.speed = speed_of(speed)});
    Player leaped = stepped;
    Microseconds total{0};
    std::string events;
    for (int step = 0; step < 300; ++step) {
      const Microseconds delta{random() % 2000};
      total += delta;
      events += stepped.events_in(delta);
    }
    EXPECT_EQ(leaped.events_in(total), events) << speed;
    EXPECT_EQ(leaped.playhead, stepped.playhead) << speed;
  }
}

TEST(Playhead, EventsFireOncePerPassInOrder) {
  Player player;
  EXPECT_EQ(player.events_in(357500us), "left right dust left right dust left ");
  EXPECT_EQ(player.events_in(1us), "");
}

TEST(Playhead, SeekingFiresNoEvents) {
  Player player;
  seek(player.pack, player.playhead, 135ms);
  EXPECT_EQ(player.events_in(1ms), "");
}

TEST(Playhead, CountsTheEventsThatFoundNoRoom) {
  Player player;
  std::array<Event, 2> events{};
  const Advanced advanced = advance(player.pack, player.playhead, 143s - 1us, events);
  EXPECT_EQ(advanced.events_written, 2U);
  EXPECT_EQ(advanced.events_dropped, 2998U);
}

TEST(Playhead, TheLongestDeltaStaysInsideTheClip) {
  for (const Microseconds delta : {Microseconds::max(), Microseconds::min()}) {
    Player player(Direction::pingpong, 0, {.speed = speed_of(1000)});
    advance(player.pack, player.playhead, delta);
    EXPECT_GE(player.playhead.time, 0ms);
    EXPECT_LT(player.playhead.time, 176ms);
  }
}

TEST(Playhead, AnUnknownClipChangesNothing) {
  Player player;
  const Playhead before = player.playhead;
  EXPECT_EQ(play(player.pack, player.playhead, player.pack.find_clip("hero", "fly")), Status::unknown_name);
  EXPECT_EQ(play(player.pack, player.playhead, ClipId{99}), Status::stale_handle);
  EXPECT_EQ(player.playhead, before);
}

}  // namespace
}  // namespace spritepipe::testing
