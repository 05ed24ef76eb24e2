#include <cmath>
#include <numbers>
#include <set>

#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

Vec3 polar(double radius, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {static_cast<Fixed>(std::lround(radius * pixel * std::cos(angle))),
          static_cast<Fixed>(std::lround(radius * pixel * std::sin(angle))), 0};
}

std::string swing_with(const std::string& hit) { return R"("actions": {"swing": {"hit": {)" + hit + "}}}"; }

std::string combo_with(const std::string& hit) {
  return R"("bindings": {"none": {"attack": "combo"}},
      "actions": {"combo": {"type": "combo", "clips": ["swing", "swing2", "swing3"], "hit": {)" +
         hit + "}}}";
}

TEST_P(Dojo, SimpleReactionShowsOnTheTickOfTheHitAndLeavesTheLegs) {
  load(swing_with(R"("stop": 0, "push": 0)"), R"("actions": {"flinch": {"slots": "upper"}})");
  add(pixels(35, 0, 0));
  const std::uint32_t unhurt = add(pixels(535, 0, 0));
  intents[foe].move = intents[unhurt].move = {-127, 0};
  watched = foe;
  press("attack");
  EXPECT_EQ(until(180), "run");
  EXPECT_EQ(until(200), "flinch");
  EXPECT_EQ(log(EventType::damaged, foe), "10@200");
  EXPECT_EQ(channel(1, foe).slots & slot_mask(templates->pack(), fighters[foe].character.body, "legs"), 0U);
  until(400);
  EXPECT_TRUE(channel(0, foe) == channel(0, unhurt));
}

TEST_P(Dojo, FourWayReactionFollowsTheAttackersSide) {
  load("", R"("actions": {"flinch": {"type": "four_way", "clip": null,
      "clips": {"front": "a", "back": "b", "left": "c", "right": "d", "above": "e", "below": "f"}}})");
  for (int facing = 0; facing < 8; facing += from_above() ? 1 : 4) {
    fighters.resize(1);
    for (int degrees = -179; degrees <= 180; ++degrees) {
      const Vec3 way = polar(400, degrees + (from_above() ? 45 * facing : 0));
      strike(add({}, static_cast<Facing>(facing)), from_above() ? way : Vec3{facing == 0 ? way.x : -way.x, 0, way.y});
    }
    pass(20);
    for (int degrees = -179; degrees <= 180; ++degrees) {
      const char* aside = from_above() ? (degrees < 0 ? "c" : "d") : (degrees > 0 ? "e" : "f");
      ASSERT_EQ(clip(degrees + 180), std::abs(degrees) <= 45    ? "a"
                                     : std::abs(degrees) >= 135 ? "b"
                                                                : aside)
          << degrees << " degrees from facing " << facing;
    }
  }
}

TEST_P(Dojo, FourSidesAndTwoSwingsReachEightClips) {
  std::string shown;
  for (const std::string swing : {from_above() ? "leftward" : "rising", from_above() ? "rightward" : "falling"}) {
    for (const Vec3 way : {pixels(-9, 0, 0), pixels(9, 0, 0), pixels(0, 9, 0), pixels(0, -9, 0)}) {
      load(R"("movement": {"gravity": 0}, )" +
               swing_with(R"("sector": {"radius": 30, "half_angle": 180}, "swing": ")" + swing + '"'),
           R"("movement": {"gravity": 0}, "actions": {"flinch": {"type": "four_way_swing", "clip": null,
               "clips": {"front": ["a", "b"], "back": ["c", "d"], "left": ["e", "f"], "right": ["g", "h"]}}})");
      const Vec3 middle = pixels(0, 0, 20);
      fighters[me].body.position = middle;
      add(middle + (from_above() ? way : Vec3{way.x, 0, -way.y}), Facing::right);
      press("attack");
      pass(260);
      shown += clip(foe);
    }
  }
  EXPECT_EQ(shown, "acegbdfh");
}

TEST_P(Dojo, BoxHitsOnActiveFramesAndEachTargetOnce) {
  for (const int length : {20, 1000}) {
    load(swing_with(R"("stop": 0, "push": 0)"));
    for (const int across : {10, 29, 30, -10}) add(pixels(across, 0, 0));
    tick = length;
    press("attack");
    pass(1000);
    for (const std::uint32_t who : {1, 2}) EXPECT_EQ(log(EventType::damaged, who), tick == 20 ? "10@200" : "10@1000");
    for (const std::uint32_t who : {0, 3, 4}) EXPECT_EQ(fighters[who].health, 100);
  }
}

TEST_P(Dojo, SectorHitsWithinItsRadiusAngleAndHeightOnTheLastActiveFrame) {
  const auto hits = [&](Vec3 point) {
    // The victim's hurt slice is never drawn, so it is hit where its body is: a point.
    load(swing_with(R"("sector": {"radius": 40, "half_angle": 45}, "height": [0, 20])"),
         R"("movement": {"gravity": 0, "step_height": 0}, "slices": {"hurt": "hit"})");
    fighters[add(point)].body.size = {2, 2, 2};
    press("attack");
    pass(400);
    return log(EventType::damaged, foe);
  };
  EXPECT_EQ(hits(polar(39, 0)), "10@260");
  EXPECT_EQ(hits(polar(41, 0)), "");
  EXPECT_EQ(hits(polar(39, 180)), "");
  EXPECT_EQ(hits(pixels(30, 0, 19)), "10@260");
  EXPECT_EQ(hits(pixels(30, 0, 21)), "");
  for (const int side : {-1, 1}) {
    EXPECT_EQ(hits(polar(39, 44 * side)), "10@260");
    EXPECT_EQ(hits(polar(41, 44 * side)), "");
    EXPECT_EQ(hits(polar(39, 46 * side)), "");
  }
}

TEST_P(Dojo, ForgivenessWidensAHitButNotBetweenPlayers) {
  const auto hits = [&](const std::string& mine, const std::string& theirs) {
    load(mine, theirs);
    add(from_above() ? pixels(15, 8 + 4 + 3, 0) : pixels(25 + 5 + 3, 0, 0));
    press("attack");
    pass(400);
    return fighters[foe].health < 100;
  };
  const std::string margin = from_above() ? "[0, 4, 0]" : "[4, 0, 0]";
  const std::string player = R"("player": true, "forgiveness": {"reach": )" + margin;
  EXPECT_FALSE(hits("", ""));
  EXPECT_TRUE(hits(player + "}", ""));
  EXPECT_TRUE(hits("", R"("forgiveness": {"hurt": )" + margin + "}"));
  EXPECT_FALSE(hits(player + "}", R"("player": true)"));
  EXPECT_TRUE(hits(player + R"(, "between_players": {"reach": )" + margin + "}}", R"("player": true)"));
}

TEST_P(Dojo, HitStopFreezesOrSlowsOnlyThePair) {
  for (const auto& [keys, end] : {std::pair{"", 680}, {R"("stop_scale": 0.5)", 640}, {R"("stop": 0)", 600}}) {
    load(swing_with(keys));
    add(pixels(20, 0, 0));
    const std::uint32_t bystander = add(pixels(200, 0, 0));
    intents[bystander].move = {127, 0};
    press("attack");
    pass(1000);
    EXPECT_EQ(log(EventType::action_ended), "swing@" + std::to_string(end));
    EXPECT_EQ(log(EventType::action_ended, foe), "flinch@" + std::to_string(end));
    EXPECT_EQ(x(bystander), 275);
  }
}

TEST_P(Dojo, HitStopStillBuffersInput) {
  load(swing_with(R"("stop": 400)"));
  add(pixels(20, 0, 0));
  press("attack");
  until(220);
  EXPECT_TRUE(doing().hit_stopped);
  press("attack");
  until(800);
  EXPECT_EQ(log(EventType::action_started), "swing@20 swing@700");
}

TEST_P(Dojo, TradeOfBlowsHurtsBothAndTheLongestStopCounts) {
  load(swing_with(R"("stop": 200)"));
  add(pixels(20, 0, 0));
  press("attack");
  press("attack", foe);
  pass(1000);
  for (const std::uint32_t who : {me, foe}) {
    EXPECT_EQ(log(EventType::damaged, who), "10@200");
    EXPECT_EQ(log(EventType::action_ended, who), "swing@200 flinch@800");
  }
}

class Combo : public Dojo {
 protected:
  void start(const std::string& hit, int gap, int wall = 900, const std::string& theirs = "") {
    load(combo_with(hit), theirs);
    terrain.add_block({pixels(wall, -50, 0), pixels(wall + 9, 50, 200)});
    add(pixels(gap, 0, 0));
  }
  void mash(int moment) {
    while (now < moment) {
      if (doing().step < 2 && now < 900) press("attack");
      pass(20);
    }
  }
};

INSTANTIATE_TEST_SUITE_P(Action, Combo, ::testing::Values(View::side, View::top_down),
                         ::testing::PrintToStringParamName());

TEST_P(Combo, SlideKnockBackLaunchesOnTheThirdHit) {
  start("", 12);
  mash(940);
  EXPECT_EQ(place(foe), "20 0 0");
  mash(1200);
  EXPECT_EQ(log(EventType::knocked_down, foe), "0@960");
  EXPECT_GT(h(foe), 10);
  mash(2000);
  EXPECT_EQ(place(foe), "60 0 0");
  EXPECT_EQ(place(me), "0 0 0");
}

TEST_P(Combo, KnockBackNeverPushesTheVictimOutOfTheCombo) {
  start(R"("push": 50)", 12);
  mash(2000);
  EXPECT_EQ(log(EventType::damaged, foe), "10@200 10@580 10@960");
}

TEST_P(Combo, AdvanceKnockBackKeepsTheGap) {
  start(R"("knock_back": "advance", "push": 12)", 20);
  while (now < 2000) {
    mash(now + 20);
    ASSERT_EQ(x(foe) - x(me), 20) << now;
  }
  EXPECT_EQ(x(), 36);
}

TEST_P(Combo, RootKnockBackIsTheReactionsOwnTravel) {
  start(R"("knock_back": "root")", 20, 900, R"("actions": {"flinch": {"clip": "stagger"}})");
  press("attack");
  pass(1000);
  EXPECT_EQ(place(foe), "32 0 0");
}

TEST_P(Combo, WallsStopEveryKnockBack) {
  for (const std::string style : {"slide", "advance", "root"}) {
    start(R"("push": 12, "knock_back": ")" + style + '"', 20, 28, R"("actions": {"flinch": {"clip": "stagger"}})");
    mash(2500);
    EXPECT_EQ(x(foe), 23) << style;
    EXPECT_EQ(x(me), style == "advance" ? 3 : 0) << style;
    EXPECT_EQ(fighters[foe].health, 70) << style;
  }
}

TEST_P(Dojo, KnockDownProtectsUnlessTheTemplateAllowsHits) {
  for (const std::string allowed : {"executable", "hit_on_ground", "hit_in_air"}) {
    load(swing_with(R"("launch_on": 1)"), R"("defence": {")" + allowed + R"(": true})");
    add(pixels(20, 0, 0));
    press("attack");
    for (const int moment : {400, 800, 1300, 1500}) {
      until(moment);
      strike(foe, {});
    }
    pass(20);
    const char* between = allowed == "hit_in_air" ? " 1@420" : allowed == "hit_on_ground" ? " 1@820 1@1320" : "";
    EXPECT_EQ(log(EventType::damaged, foe), "10@200" + std::string(between) + " 1@1520");
  }
}

TEST_P(Dojo, HitInterruptsAtOnceButArmourOnlyShakes) {
  load(R"("actions": {"swing": {"armored": true}})");
  const std::uint32_t unhurt = add(pixels(500, 0, 0), Facing::right, "me");
  const std::uint32_t soft = add(pixels(200, 0, 0));
  for (const std::uint32_t who : {me, unhurt, soft}) press("attack", who);
  pass(40);
  for (const std::uint32_t who : {me, soft}) strike(who, pixels(-20, 0, 0), 1, 10);
  pass(20);
  EXPECT_EQ(clip(soft), "flinch");
  for (const int offset : {2, -2, 2, -1, 1, -1, 1, -1, 0, 0, 0, 0}) {
    ASSERT_EQ(pose("head").offset.x, offset) << now;
    ASSERT_TRUE(channel(1) == channel(1, unhurt));
    ASSERT_EQ(spelled(hurt_box(*templates, fighters[me]).low), "-5 -4 0");
    pass(20);
  }
  EXPECT_EQ(place(), "0 0 0");
}

TEST_P(Dojo, RestartedReactionShakesWhereTheTemplateAsks) {
  for (const bool shakes : {false, true}) {
    load(std::string(R"("defence": {"restart_after": 0, "shakes_on_restart": )") + (shakes ? "true}" : "false}"));
    for (const bool again : {false, true}) {
      strike(me, pixels(-20, 0, 0), 1, 10);
      pass(20);
      EXPECT_EQ(pose("head").offset.x != 0, shakes && again);
    }
  }
}

TEST_P(Dojo, RapidHitsSkipReactionsButNotDamageOrFeedback) {
  load("", swing_with(R"("stop": 0, "push": 0, "launch_on": 0)"));
  for (int count = 0; count < 4; ++count) {
    press("attack", add(pixels(20, 0, 0), Facing::left, "foe", 1));
    pass(100);
  }
  pass(600);
  EXPECT_EQ(log(EventType::damaged), "10@200 10@300 10@400 10@500");
  EXPECT_EQ(log(EventType::action_started), "flinch@200 flinch@500");
  EXPECT_EQ(cues.size(), 4U * 3);
}

TEST_P(Dojo, EndlessHitsDoNotStunForEver) {
  load();
  do {
    strike(me, {}, 0);
    pass(20);
  } while (doing().condition != Condition::free && now < 9000);
  EXPECT_GE(now, 3000);
  EXPECT_LE(now, 3400);
}

const std::string assassin = R"("bindings": {"none": {"attack": "stab"}}, "actions": {"stab": {"type": "execution",
    "clip": "stab", "phases": [200, 100, 100], "victim_clip": "stabbed", "otherwise": "swing", "hit": {"box": [0, 9], "damage": 60}}})";

TEST_P(Dojo, ExecutionAlignsThePairOnOneClockAndShutsOthersOut) {
  load(assassin);
  add(pixels(29, from_above() ? 6 : 0, 0), Facing::right);
  press("attack", add(pixels(-10, 0, 0), Facing::right));
  press("attack");
  until(140);
  EXPECT_NE(x(foe) - x(me), 20);
  while (now < 620) {
    pass(20);
    ASSERT_EQ(spelled(fighters[foe].body.position - fighters[me].body.position), "20 0 0");
    ASSERT_EQ(clip(me) + " " + clip(foe), "stab stabbed") << now;
    ASSERT_EQ(channel(1, me).playhead.time.count(), channel(1, foe).playhead.time.count());
  }
  pass(100);
  EXPECT_EQ(clip(me) + " " + clip(foe), "idle idle");
  EXPECT_EQ(fighters[me].health, 100);
  EXPECT_EQ(log(EventType::damaged, foe), "60@360");
}

TEST_P(Dojo, ExecutionNeedsAVictimBehindWhomItStandsInRange) {
  for (const auto& [gap, facing] : {std::pair{29, Facing::left}, {33, Facing::right}}) {
    load(assassin);
    add(pixels(gap, 0, 0), facing);
    press("attack");
    EXPECT_EQ(pass(20), "swing");
  }
}

TEST_P(Dojo, RemovingOneOfAnExecutionFreesTheOther) {
  for (const std::uint32_t removed : {me, foe}) {
    load(assassin);
    add(pixels(25, 0, 0), Facing::right);
    press("attack");
    EXPECT_EQ(pass(200), "stab");
    fighters.erase(fighters.begin() + removed);
    EXPECT_EQ(pass(20), "idle");
    EXPECT_TRUE(doing().condition == Condition::free);
  }
}

TEST_P(Dojo, EachCueArrivesOnceWithPlaceAndDirection) {
  load(swing_with(R"("cues": {"rumble": "a", "body": "b", "grass": "c", "light": "d", "music": "e", "voice": "f",
                             "number": "g", "decal": "h", "crowd": "i"})"));
  add(pixels(20, 0, 0));
  press("attack");
  pass(1000);
  std::set<std::string_view> channels;
  for (const Cue& cue : cues) {
    channels.insert(cue.channel);
    EXPECT_EQ(spelled(cue.position) + ", " + spelled(cue.direction), "20 0 15, 1 0 0");
    EXPECT_TRUE(cue.fighter == me && cue.victim == foe);
  }
  EXPECT_EQ(cues.size(), 12U);
  EXPECT_EQ(channels.size(), 12U);
}

TEST_P(Dojo, MissilesPassFriendsAndStopAtTheFirstFoeOrWall) {
  for (const bool walled : {false, true}) {
    load(swing_with(R"("missile": {"speed": 3000})"));
    fighters[me].team = 1;
    for (const int across : {30, 70, 80}) add(pixels(across, 0, 0), Facing::left, "foe", across == 30 ? 1 : 2);
    if (walled) terrain.add_block({pixels(50, -9, 0), pixels(51, 9, 50)});
    press("attack");
    pass(400);
    EXPECT_EQ(fighters[1].health + fighters[3].health, 200);
    EXPECT_EQ(fighters[2].health, walled ? 100 : 90);
    EXPECT_FALSE(missile(fighters[me], 0));
  }
}

}  // namespace
}  // namespace spritepipe::testing
