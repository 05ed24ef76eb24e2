#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

const std::string blocks = R"("movement": {"bodies": "block"})";

Box wall_between(int left, int right, int height = 64) { return {pixels(left, -64, 0), pixels(right, 64, height)}; }

TEST_P(Dojo, ABodyThatBlocksStopsAWalkerWhichThenShowsIdle) {
  load(blocks, blocks);
  add(pixels(30, 0, 0));
  intents[me].move = {Stick::full, 0};
  pass(1000);
  EXPECT_EQ(place(), "20 0 0");
  EXPECT_EQ(place(foe), "30 0 0");
  EXPECT_EQ(clip(), "idle");
}

TEST_P(Dojo, BodiesPassUnlessBothTemplatesSayOtherwise) {
  load(blocks);
  add(pixels(30, 0, 0));
  intents[me].move = {Stick::full, 0};
  pass(1000);
  EXPECT_GT(x(), 70);
}

TEST_P(Dojo, BodiesOnOneSpotArePushedApartButNotIntoAWall) {
  const std::string pushes = R"("movement": {"bodies": "push", "size": [10, 40, 30]})";
  load(pushes, pushes);
  terrain.add_block(wall_between(-20, -5));
  add({});
  pass(1500);
  EXPECT_EQ(x(), 0);
  EXPECT_NEAR(x(foe), 10, 0.1);
}

TEST_P(Dojo, AlliesAndARollMayPass) {
  load(R"("movement": {"bodies": "block", "allies": "pass"}, "bindings": {"none": {"roll": "roll"}},
          "actions": {"roll": {"clip": "roll", "passes": true}})",
       blocks);
  fighters[me].team = 1;
  add(pixels(12, 0, 0), Facing::left, "foe", 1);
  add(pixels(50, 0, 0), Facing::left, "foe", 2);
  intents[me].move = {Stick::full, 0};
  pass(1000);
  EXPECT_EQ(x(), 40);
  intents[me].move = {};
  press("roll");
  pass(400);
  EXPECT_EQ(x(), 70);
}

TEST_P(Dojo, FiftyChasersDoNotShareSpots) {
  load(blocks, blocks);
  for (int count = 0; count < 50; ++count)
    add(from_above() ? pixels(40 + count % 7 * 14, count / 7 * 12 - 40, 0) : pixels(20 + 12 * count, 0, 0));
  while (now < 6000) {
    for (const Fighter& chaser : fighters)
      intents[chaser.id].move = towards(chaser.body.position, fighters[me].body.position);
    pass(20);
  }
  for (const Fighter& one : fighters) {
    for (const Fighter& other : std::span(fighters).first(one.id)) {
      const Vec3 gap = one.body.position - other.body.position;
      EXPECT_TRUE(std::abs(gap.x) > 9 * pixel || std::abs(gap.y) > 7 * pixel) << spelled(gap);
    }
  }
  EXPECT_LT(std::abs(x(foe) - x()), 50);
}

TEST_P(Dojo, ASwingStopsAtAHighWallIfItsTemplateSaysSo) {
  const auto health_behind = [&](int height, const char* stops) {
    load(R"("hit": {"stops_at_walls": )" + std::string(stops) + "}");
    terrain.add_block(wall_between(8, 12, height));
    add(pixels(22, 0, 0));
    press("attack");
    pass(600);
    return fighters[foe].health;
  };
  EXPECT_EQ(health_behind(64, "true"), 100);
  EXPECT_EQ(health_behind(17, "true"), 90);
  EXPECT_EQ(health_behind(64, "false"), 90);
}

TEST_P(Dojo, NobodyIsExecutedThroughAWall) {
  for (const bool walled : {false, true}) {
    load(
        R"("actions": {"swing": {"type": "execution", "clip": "stab", "victim_clip": "stabbed", "hit": {"box": [0, 9]}}})");
    if (walled) terrain.add_block(wall_between(8, 12));
    add(pixels(20, 0, 0), Facing::right);
    press("attack");
    pass(800);
    EXPECT_EQ(fighters[foe].health, walled ? 100 : 90);
  }
}

TEST_P(Dojo, AFighterPutInsideTheTerrainDoesNotFallOutOfTheWorld) {
  constexpr std::array<std::string_view, 3> rows{"   ", " # ", " 4 "};
  for (const Vec3 start : {pixels(24, 24, 0), pixels(24, 40, 0), pixels(-90, -90, 0), pixels(24, 0, -200)}) {
    load();
    terrain = {GetParam(), 16, rows};
    fighters[me].body.position = start;
    pass(2000);
    EXPECT_GE(h(), from_above() ? start.h / pixel : std::min(start.h / pixel, -48)) << spelled(start);
    EXPECT_TRUE(doing().stance == Stance::ground) << spelled(start);
  }
}

TEST_P(Dojo, EachOfManySwingsHitsEachOfManyVictimsOnce) {
  load(R"("hit": {"damage": 1, "launch_on": 0, "push": 0})");
  fighters[me].team = 1;
  for (int count = 1; count < 20; ++count) add({}, Facing::right, "me", 1);
  for (int count = 0; count < 12; ++count) add(pixels(20, 0, 0), Facing::left, "foe", 2);
  for (std::uint32_t id = 0; id < 20; ++id) press("attack", id);
  pass(1000);
  for (const Fighter& victim : std::span(fighters).last(12)) EXPECT_EQ(victim.health, 80);
}

TEST_P(Dojo, AStickThatTremblesOnABoundaryDoesNotFlipTheFacing) {
  for (const auto& [facings, across] : {std::pair{"4", 90}, {"2", 0}}) {
    load(R"("movement": {"facings": )" + std::string(facings) + "}");
    if (!from_above()) continue;
    int flips = 0;
    for (int count = 0; count < 20; ++count) {
      const Facing before = fighters[me].character.facing;
      intents[me].move = {static_cast<std::int8_t>(across + (count % 2 == 0 ? 2 : -2)), 90};
      pass(20);
      flips += fighters[me].character.facing != before ? 1 : 0;
    }
    EXPECT_EQ(flips, 0);
  }
}

}  // namespace
}  // namespace spritepipe::testing
