#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

const std::string jumper =
    R"("bindings": {"none": {"jump": "jump"}}, "actions": {"jump": {"type": "jump", "clip": "jump", "cut": 0.5}}, )";

TEST_P(Dojo, StepsFollowTheSpeedIfTheTemplateSaysSo) {
  for (const bool follows : {false, true}) {
    load(follows ? R"("movement": {"steps_follow_speed": true})" : "");
    fighters[me].stats.speed = 200;
    intents[me].move = {Stick::full, 0};
    EXPECT_EQ(pass(100), "run");
    EXPECT_EQ(channel(0).playhead.time.count(), follows ? 200'000 : 100'000);
  }
}

TEST_P(Dojo, ARunningJumpRunsOnButAStandingOneLands) {
  load(jumper + R"("movement": {"runs_on_landing": true})");
  press("jump");
  EXPECT_EQ(pass(900), "jump fall land idle");
  intents[me].move = {Stick::full, 0};
  pass(100);
  press("jump");
  EXPECT_EQ(pass(900), "jump fall run");
  EXPECT_EQ(x(), 75);
}

TEST_P(Dojo, AJumpWorksJustPastAnEdgeButNotLaterOrTwice) {
  for (const int late : {80, 120}) {
    load(jumper + R"("movement": {"coyote_time": 100}, "buffer_time": 20)");
    terrain.add_block({pixels(-9, -9, 0), pixels(9, 9, 200)});
    fighters[me].body.position.h = 200 * pixel;
    intents[me].move = {Stick::full, 0};
    while (doing().stance != Stance::air) pass(20);
    pass(late);
    for (int count = 0; count < 3; ++count) {
      press("jump");
      pass(20);
    }
    EXPECT_EQ(all(EventType::jumped).size(), late < 100 ? 1U : 0U);
  }
}

TEST_P(Dojo, LettingGoCutsAJumpShortButATapByAnAiDoesNot) {
  const auto peak = [&](int held_for) {
    load(jumper + R"("player": true)");
    held_for > 0 ? hold("jump") : press("jump");
    double highest = 0;
    for (; now < 700; pass(20)) {
      if (now == held_for) hold("jump", false);
      highest = std::max(highest, h());
    }
    return highest;
  };
  EXPECT_NEAR(peak(400), 45, 0.1);
  EXPECT_NEAR(peak(0), 45, 0.1);
  // 25 pixels in 100 ms, and 5 more at half of the 200 that are left.
  EXPECT_NEAR(peak(100), 30, 0.1);
}

TEST_P(Dojo, DownAndJumpDropThroughAPlatformButNotThroughTheFloor) {
  if (from_above()) return;
  load(jumper + R"("movement": {"drops_through": true})");
  constexpr std::array<std::string_view, 4> rows{"===", "   ", "   ", "###"};
  terrain = {GetParam(), 16, rows};
  fighters[me].body.position = pixels(24, 0, 0);
  intents[me].move = {0, Stick::full};
  press("jump");
  pass(600);
  EXPECT_EQ(h(), -48);
  EXPECT_EQ(log(EventType::jumped), "");
  press("jump");
  pass(100);
  EXPECT_GT(h(), -48);
}

TEST_P(Dojo, AHangingFighterMovesAlongARowOfHoldsToItsEnd) {
  load(R"("sets": {"base": {"hang": "hang", "shimmy": "sidle"}}, "movement": {"shimmy_speed": 50})");
  for (int along = 6; along <= 46; along += 4) terrain.add_hold({pixels(along, 0, 60)});
  fighters[me].body.position.h = 44 * pixel;
  pass(200);
  EXPECT_EQ(place(), "0 0 40");
  intents[me].move = {Stick::full, 0};
  EXPECT_EQ(pass(400), "sidle");
  EXPECT_EQ(place(), "20 0 40");
  EXPECT_EQ(pass(800), "sidle hang");
  EXPECT_EQ(place(), "40 0 40");
}

TEST_P(Dojo, AHitsStunSetsHowLongTheReactionLasts) {
  for (const int stun : {100, 900}) {
    load(R"("hit": {"stop": 0, "stun": )" + std::to_string(stun) + "}");
    add(pixels(20, 0, 0));
    press("attack");
    pass(1500);
    EXPECT_EQ(log(EventType::action_ended, foe), "flinch@" + std::to_string(200 + stun));
  }
}

TEST_P(Dojo, ABlockLastsWhileItIsHeldAndCountersOnlyAtFirst) {
  load(R"("bindings": {"none": {"heal": "block"}},
          "actions": {"block": {"clip": "a", "phases": [0, 300, 100], "holds": "active", "guard": 1, "counter": "swing"}})");
  add(pixels(20, 0, 0));
  hold("heal");
  pass(1000);
  press("attack", foe);
  EXPECT_EQ(pass(1000), "a");
  EXPECT_EQ(log(EventType::blocked), "0@1200");
  hold("heal", false);
  EXPECT_EQ(pass(200), "a idle");
  hold("heal");
  press("attack", foe);
  EXPECT_EQ(pass(300), "a swing");
}

TEST_P(Dojo, ABlowOnALaunchedFighterStartsItsFallAgain) {
  load(R"("hit": {"launch_on": 1, "stop": 0})", R"("defence": {"hit_in_air": true})");
  add(pixels(20, 0, 0));
  press("attack");
  pass(440);
  ASSERT_LT(fighters[foe].body.velocity.h, 0);
  strike(foe, {}, 1, 8);
  pass(20);
  EXPECT_EQ(log(EventType::action_started, foe), "topple@200 topple@460");
  EXPECT_EQ(fighters[foe].body.velocity.h, 0);
}

TEST_P(Dojo, ABlowOnAJumpingFighterMakesItFlinch) {
  load(jumper + R"("player": true)");
  press("jump");
  pass(200);
  strike(me, pixels(9, 0, 0));
  EXPECT_EQ(pass(100), "flinch");
}

TEST_P(Dojo, MotionMatchingShowsNoIdleWhileItMoves) {
  load(R"("movement": {"acceleration": 300, "skids": true}, "matching": {"idle_speed": 10,
          "clips": {"idle": {}, "run": {"speed": 75}, "halt": {"speed": 75, "end_speed": 0}}})");
  for (; now < 2400; pass(20)) {
    intents[me].move.x = static_cast<std::int8_t>(now < 800 ? Stick::full : now < 1600 ? -Stick::full : 0);
    const Fixed speed = fighters[me].body.velocity.x;
    EXPECT_TRUE(clip() != "idle" || std::abs(speed) <= 10 * pixel) << now;
    EXPECT_TRUE(speed <= 0 || fighters[me].character.facing == Facing::right) << now;
  }
  EXPECT_EQ(clip(), "idle");
}

TEST_P(Dojo, ASceneWalksOverABlockFromMidAir) {
  load(jumper + R"("scene_speed": 60)");
  terrain.add_block({pixels(40, -200, 0), pixels(60, 200, 24)});
  fighters[me].body.position.h = 30 * pixel;
  begin_scene(*templates, fighters[me], {.position = pixels(150, 0, 0), .facing = Facing::left});
  press("attack");
  for (; now < 4000; pass(20)) EXPECT_LE(fighters[me].body.velocity.x, 75 * pixel);
  EXPECT_EQ(place(), "150 0 0");
  EXPECT_EQ(log(EventType::action_started).substr(0, 5), "jump@");
  EXPECT_EQ(all(EventType::arrived).at(0).value, 0);
}

TEST_P(Dojo, ASceneGoesAroundAWallOrSaysThatItCannot) {
  load(R"("scene_speed": 60)");
  terrain.add_block({pixels(40, -30, 0), pixels(60, 20, 99)});
  begin_scene(*templates, fighters[me], {.position = pixels(100, 0, 0)});
  pass(5000);
  EXPECT_EQ(place(), from_above() ? "100 0 0" : "35 0 0");
  EXPECT_EQ(all(EventType::arrived).at(0).value, from_above() ? 0 : 1);
}

}  // namespace
}  // namespace spritepipe::testing
