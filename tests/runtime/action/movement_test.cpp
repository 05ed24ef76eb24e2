#include <algorithm>
#include <cmath>

#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

Box block_between(int left, int right, int top) { return {pixels(left, -50, 0), pixels(right, 50, top)}; }

const std::string with_jumps = R"("states": {"sprinting": {"held": "fast", "speed": 2}},
    "sets": {"base": {"sprint": "sprint", "climb": "climb", "mount": "mount", "dismount": "dismount",
                      "hang": "hang", "leap": "vault", "climb_up": "heave"}},
    "limbs": {"hand": {"slots": "hand", "point": "hand", "follows": "target", "takes_rungs": true}},
    "bindings": {"none": {"jump": "jump"}},
    "actions": {"jump": {"type": "jump", "clip": "jump", "sprinting": "bound"}, "roll": {"clip": "roll"},
                "bound": {"type": "jump", "clip": "bound", "carries": true, "landing": "roll")";
const std::string athlete = with_jumps + R"(, "bump": "bump"}})";

TEST_P(Dojo, GaitIsTheNearestToTheRealSpeed) {
  const auto gaits = [&](const std::string& keys) {
    std::string shown;
    load(R"("sets": {"base": {"speed": 254, )" + keys + "}}");
    for (const int speed : {0, 2, 4, 6, 8, 52, 54, 112, 114, 254}) {
      intents[me].move.x = static_cast<std::int8_t>(speed / 2);
      pass(20);
      shown += clip()[0];
    }
    return shown;
  };
  EXPECT_EQ(gaits(R"("sprint": "sprint")"), "iiwwwwrrss");
  EXPECT_EQ(gaits(R"("run": null)"), "iiwwwwwwww");
  EXPECT_EQ(gaits(R"("walk": null)"), "iiiirrrrrr");
  EXPECT_EQ(gaits(R"("walk": null, "run": null)"), "iiiiiiiiii");
}

TEST_P(Dojo, ReversalKeepsTheRunAndAStopDropsItAfterTheHold) {
  for (const char* movement : {"", R"("movement": {"acceleration": 1400})"}) {
    load(movement);
    intents[me].move = {127, 0};
    pass(200);
    intents[me].move = {};
    EXPECT_EQ(pass(20), "run");
    intents[me].move = {-127, 0};
    EXPECT_EQ(pass(400), "run");
    EXPECT_TRUE(fighters[me].character.facing == Facing::left);
  }
  load();
  intents[me].move = {127, 0};
  pass(200);
  intents[me].move = {};
  EXPECT_EQ(pass(120), "run");
  EXPECT_EQ(pass(20), "idle");
}

TEST_P(Dojo, DirectionClipIsChosenWithinTheGait) {
  load(R"("sets": {"base": {"run": {"clip": "run", "back": "retreat", "right": "sidle"}}})");
  intents[me] = {.target = pixels(900, 0, 0), .move = {127, 0}, .focus = Focus::lock};
  EXPECT_EQ(pass(100), "run");
  intents[me].move = {-127, 0};
  EXPECT_EQ(pass(100), "retreat");
  intents[me].move = {0, 127};
  EXPECT_EQ(pass(200), from_above() ? "sidle" : "retreat idle");
}

TEST_P(Dojo, RunningIntoAWallShowsIdle) {
  load();
  terrain.add_block(block_between(20, 30, 99));
  intents[me].move = {127, 0};
  EXPECT_EQ(pass(1000), "run idle");
  EXPECT_EQ(x(), 15);
}

TEST(Kinematics, RunsWithNoClips) {
  TileMap terrain;
  terrain.add_block(block_between(20, 30, 99));
  Body crate{.position = pixels(0, 0, 45), .velocity = pixels(100, 0, 0)};
  EXPECT_FALSE(move(terrain, crate, Microseconds{100'000}, 1000 * pixel).blocked);
  EXPECT_EQ(spelled(crate.position), "10 0 40");
  const Moved moved = move(terrain, crate, Microseconds{200'000}, 1000 * pixel);
  EXPECT_TRUE(moved.blocked && moved.landed);
  EXPECT_EQ(spelled(crate.position), "16 0 0");
  EXPECT_EQ(spelled(crate.velocity), "0 0 0");
}

TEST_P(Dojo, RootMotionTravelsOnceAtAnyTickAndMirrors) {
  for (const int length : {1, 7, 20, 130, 1000}) {
    load(R"("actions": {"swing": {"clip": "lunge", "hit": null}})",
         R"("actions": {"swing": {"clip": "lunge", "hit": null, "root_motion": false}})");
    add({});
    const std::uint32_t mirrored = add({}, Facing::left, "me");
    tick = length;
    for (const std::uint32_t who : {me, foe, mirrored}) press("attack", who);
    pass(400);
    EXPECT_EQ(place(me) + ", " + place(foe) + ", " + place(mirrored), "10 0 0, 0 0 0, -10 0 0");
  }
}

TEST_P(Dojo, RootMotionDoesNotJumpBackWhenALoopWraps) {
  load(R"("bindings": {"none": {"special": "creep"}},
      "actions": {"creep": {"type": "loop", "clips": {"enter": "enter", "repeat": "lunge", "exit": "exit"}}})");
  hold("special");
  while (now < 1000) {
    const double before = x();
    pass(20);
    ASSERT_GE(x(), before);
  }
  EXPECT_EQ(x(), 30);
}

TEST_P(Dojo, WallTakesTheRestOfALungeAndTheSpriteStaysWithTheBody) {
  load(R"("actions": {"swing": {"clip": "roll", "hit": null}})");
  terrain.add_block(block_between(15, 17, 99));
  DrawList list(templates->pack());
  press("attack");
  while (now < 500) {
    pass(20);
    if (now == 240) terrain = {};  // Nothing has piled up behind it.
    list.clear();
    draw(list, *templates, fighters[me]);
    ASSERT_EQ(x(), now < 100 ? 0 : 10);
    ASSERT_EQ(list.quads()[0].x, x());
  }
  EXPECT_EQ(log(EventType::action_ended), "swing@300");
}

TEST_P(Dojo, AtAnEdgeItStandsStillOrFallsOnce) {
  load();
  terrain.add_block(block_between(-50, 0, 40));
  for (int across = -6; across <= 8; ++across) add(pixels(across, 0, 40));
  for (std::vector<Fighter> before = fighters; now < 500 * 20; before = fighters) {
    pass(20);
    for (std::uint32_t who = 1; who < fighters.size(); ++who) {
      const Vec3 was = before[who].body.position;
      ASSERT_EQ(fighters[who].body.position.x, was.x);
      ASSERT_TRUE(x(who) < 5 ? h(who) == 40 : h(who) == 0 || fighters[who].body.position.h < was.h) << x(who);
    }
  }
  for (std::uint32_t who = 1; who < fighters.size(); ++who) {
    EXPECT_EQ(log(EventType::landed, who), x(who) < 5 ? "" : "300@300");
  }
}

TEST_P(Dojo, JumpIsAParabolaWithTakeOffLoopAndLanding) {
  load(athlete);
  press("jump");
  while (now < 600) {
    pass(20);
    ASSERT_NEAR(h(), 0.3 * now - 0.0005 * now * now, 0.02);
    ASSERT_EQ(clip(), now < 100 ? "jump" : now < 600 ? "fall" : "land");
  }
  EXPECT_EQ(pass(200), "land idle");
}

TEST_P(Dojo, JumpIntoAPitAndWalkingOffAnEdgeReachTheAirLoop) {
  for (const bool jumps : {true, false}) {
    load(athlete);
    terrain.add_block(block_between(-50, 5, 100));
    fighters[me].body.position.h = 100 * pixel;
    intents[me].move = {127, 0};
    pass(20);
    if (jumps) press("jump");
    EXPECT_EQ(pass(1200), jumps ? "jump fall land run" : "run fall land run");
    EXPECT_EQ(h(), 0);
  }
}

TEST_P(Dojo, SprintJumpRollsUnlessItMeetsAWall) {
  const auto sprint_jump = [&](const std::string& keys, int wall) {
    load(keys);
    terrain.add_block(block_between(wall, wall + 9, 200));
    intents[me].move = {127, 0};
    hold("fast");
    pass(200);
    press("jump");
    pass(20);
    intents[me].move = {};
    return pass(1200);
  };
  EXPECT_EQ(sprint_jump(athlete, 900), "bound roll idle");
  EXPECT_NEAR(x(), 30 + 90 + 30, 0.1);
  EXPECT_EQ(sprint_jump(athlete, 45), "bound bump fall land idle");
  EXPECT_EQ(sprint_jump(with_jumps + "}}", 45), "bound land idle");
}

TEST_P(Dojo, LongFallStunsLongerThanAShortOne) {
  for (const int height : {168, 180}) {
    load();
    fighters[me].body.position.h = height * pixel;
    const bool hard = height == 180;
    EXPECT_EQ(until(620), hard ? "fall thud" : "fall land");
    EXPECT_EQ(log(EventType::landed), hard ? "600@600" : "580@580");
    intents[me].move = {127, 0};
    while (x() == 0 && now < 2000) pass(20);
    EXPECT_EQ(now, hard ? 600 + 500 + 20 : 580 + 60 + 20);
  }
}

class Climber : public Dojo {
 protected:
  void SetUp() override {
    load(athlete);
    terrain.add_block(block_between(9, 60, 80));
    terrain.add_ladder({pixels(3, 0, 0), pixels(14, 0, 80)});
  }
  std::string push(int down, int milliseconds) {
    intents[me].move = {0, static_cast<std::int8_t>(127 * down)};
    return pass(milliseconds);
  }
};

INSTANTIATE_TEST_SUITE_P(Action, Climber, ::testing::Values(View::side, View::top_down),
                         ::testing::PrintToStringParamName());

TEST_P(Climber, LadderIsMountedAndLeftAtEitherEnd) {
  intents[me].move = {127, 0};
  EXPECT_EQ(pass(20), "run");
  EXPECT_EQ(push(-1, 400), "mount climb");
  EXPECT_EQ(x(), 3);
  while (doing().stance != Stance::ground && now < 5000) push(-1, 20);
  EXPECT_EQ(place() + ", " + clip(), "14 0 80, idle");
  push(0, 200);
  fighters[me].body.position.x = 12 * pixel;
  EXPECT_EQ(push(1, 1000), "dismount climb");
  EXPECT_EQ(x(), 3);
  while (doing().stance != Stance::dismounting && now < 9000) push(1, 20);
  EXPECT_EQ(push(0, 400), "mount idle");
  EXPECT_EQ(h(), 0);
}

TEST_P(Climber, ClimbFrameFollowsHeightAndHandsTakeRungs) {
  push(-1, 400);
  std::vector<std::uint32_t> steps;
  for (int count = 0; count < 30; ++count) {
    steps.push_back(channel(0).playhead.step);
    push(-1, 20);
    ASSERT_EQ(channel(0).playhead.step, static_cast<std::uint32_t>(h() / 4) % 4);
    ASSERT_EQ(std::lround(h() + 20 - pose("hand").offset.y) % 4, 0) << h();
  }
  const Channel held = channel(0);
  push(0, 500);
  EXPECT_TRUE(channel(0) == held);
  for (; !steps.empty(); steps.pop_back()) {
    push(1, 20);
    ASSERT_EQ(channel(0).playhead.step, steps.back());
  }
}

TEST_P(Climber, HitOnALadderShakesAndOnlyDeathFalls) {
  push(-1, 1000);
  const double height = h();
  strike(me, pixels(-20, 0, 0), 10, 10);
  push(0, 20);
  EXPECT_EQ(pose("torso").offset.x, 2);
  EXPECT_EQ(push(0, 500), "climb");
  EXPECT_EQ(h(), height);
  strike(me, pixels(-20, 0, 0), 90);
  EXPECT_EQ(push(0, 1000), "die");
  EXPECT_EQ(h(), 0);
}

TEST_P(Dojo, LedgeHoldsAreHungFromLeaptBetweenAndClimbed) {
  const auto hand = [&] {
    const Point point = slice(templates->pack(), fighters[me].character, "hand").value_or(SliceInfo{}).point;
    return spelled(fighters[me].body.position + pixels(point.x, 0, -point.y));
  };
  const auto jump_at = [&](std::initializer_list<Vec3> holds) {
    load(athlete);
    terrain.add_block(block_between(8, 60, 90));
    for (const Vec3 point : holds) terrain.add_hold({point});
    press("jump");
    return pass(1000);
  };
  EXPECT_EQ(jump_at({pixels(8, 0, 90)}), "jump fall land idle");

  EXPECT_EQ(jump_at({pixels(8, 0, 55)}), "jump fall hang");
  intents[me].move = {0, 127};
  pass(20);
  intents[me].move = {};
  EXPECT_EQ(pass(600), "fall land idle");

  jump_at({pixels(8, 0, 55), pixels(8, 0, 90)});
  EXPECT_EQ(hand(), "8 0 55");
  press("jump");
  EXPECT_EQ(pass(500), "vault hang");
  EXPECT_EQ(hand(), "8 0 90");
  intents[me].move = {0, -127};
  pass(20);
  intents[me].move = {};
  EXPECT_EQ(pass(600), "heave idle");
  EXPECT_EQ(place(), "13 0 90");
}

const std::string matcher = R"("matching": {"clips": {"idle": {}, "walk": {"speed": 30}, "run": {"speed": 75},
    "halt": {"speed": 75, "end_speed": 0}})";

// The default weights, for a body that moves steadily at `speed` and has its front foot at `foot`.
double matching_cost(const std::string& clip, int step, double speed, int foot) {
  const auto speed_at = [&](double time) {
    return clip == "halt" ? 75 * std::max(0.0, 1 - time / 0.4) : clip == "run" ? 75 : clip == "walk" ? 30 : 0;
  };
  const int stride = clip == "walk" ? step : clip == "run" ? 3 - 2 * step : 0;
  double cost = std::pow(speed - speed_at(step / 10.0), 2) + std::pow(3 + stride - foot, 2);
  double ahead = 0;
  for (int time = 1; time <= 600; ++time) {
    ahead += (speed - speed_at(step / 10.0 + (time - 0.5) / 1000)) / 1000;
    if (time % 200 == 0) cost += 2 * ahead * ahead;
  }
  return cost;
}

TEST_P(Dojo, MotionMatchingEqualsABruteForceSearch) {
  load(matcher + "}");
  int switches = 0;
  for (int round = 0; round < 60; ++round) {
    intents[me].move.x = static_cast<std::int8_t>(round * 47 % 128);
    const double speed = 75.0 * intents[me].move.x / 127;
    const int foot = slice(templates->pack(), fighters[me].character, "foot_front").value_or(SliceInfo{}).point.x;
    const std::string before = clip();
    std::pair best{before, static_cast<int>(channel(0).playhead.step)};
    double least = channel(0).playhead.ended ? 1e9 : 0.9 * matching_cost(before, best.second, speed, foot);
    for (const std::string name : {"idle", "walk", "run", "halt"}) {
      for (int step = 0; name != before && step < (name == "halt" ? 3 : 4); ++step) {
        const double cost = matching_cost(name, step, speed, foot);
        if (cost < least - 1e-6) best = {name, step};
        least = std::min(least, cost);
      }
    }
    pass(20);
    ASSERT_EQ(clip(), best.first) << round;
    if (clip() != before) {
      ASSERT_EQ(static_cast<int>(channel(0).playhead.step), best.second) << round;
      ++switches;
    }
    pass(80);
  }
  EXPECT_GT(switches, 20);
}

TEST_P(Dojo, MotionMatchingIsSteadyAndStopsBeforeAWall) {
  load(matcher + "}");
  terrain.add_block(block_between(300, 310, 99));
  intents[me].move = {127, 0};
  EXPECT_EQ(pass(3000), "run");
  while (clip() == "run" && now < 6000) pass(20);
  EXPECT_EQ(clip(), "halt");
  EXPECT_LT(x(), 290);
  pass(1000);
  EXPECT_EQ(pass(1000), "idle");
}

}  // namespace
}  // namespace spritepipe::testing
