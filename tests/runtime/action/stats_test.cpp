#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

TEST_P(Dojo, StatsScaleDamageSpeedAndTheRateOfAttacks) {
  load();
  add(pixels(20, 0, 0));
  fighters[me].stats = {.damage = 250, .speed = 200, .attack_rate = 200, .full_health = 140};
  press("attack");
  pass(600);
  EXPECT_EQ(log(EventType::damaged, foe), "25@100");
  // 100, 100 and 150 ms, and 80 of hit-stop.
  EXPECT_EQ(log(EventType::action_ended), "swing@440");
  EXPECT_EQ(doing().full_health, 140);
  intents[me].move = {-Stick::full, 0};
  pass(1000);
  EXPECT_EQ(x(), -150);
}

TEST_P(Dojo, TheGameChangesEachHitBeforeItLands) {
  load(
      R"("bindings": {"none": {"special": "throw"}}, "actions": {"throw": {"clip": "swing", "hit": {"missile": {}}}})");
  add(pixels(20, 0, 0));
  std::string seen;
  judge = [&](Strike& hit) {
    seen += std::string(hit.attack) + " " + std::to_string(hit.damage) + " on " +
            std::to_string(fighters[hit.victim].health) + ", ";
    hit.damage *= 3;
    hit.lands = hit.attack != "throw";
  };
  tick = 700;
  press("attack");
  pass(700);
  press("special");
  pass(700);
  strike(foe, {}, 2);
  pass(700);
  EXPECT_EQ(seen, "swing 10 on 100, throw 10 on 70,  2 on 70, ");
  EXPECT_EQ(fighters[foe].health, 64);
}

TEST_P(Dojo, AStepInPiecesGivesTheBytesOfAWholeOne) {
  std::vector<std::uint64_t> sums;
  for (const bool in_pieces : {false, true}) {
    load();
    if (in_pieces) judge = [](Strike&) {};
    add(pixels(20, 0, 0));
    press("attack");
    press("attack", foe);
    pass(300);
    sums.push_back(checksum(fighters));
  }
  EXPECT_EQ(sums[0], sums[1]);
  std::swap(fighters[me], fighters[foe]);
  EXPECT_EQ(checksum(fighters), sums[0]);
  ++fighters[me].stats.speed;
  EXPECT_NE(checksum(fighters), sums[0]);
}

TEST_P(Dojo, AHitWithNoFlinchOnlyTakesHealth) {
  load(R"("hit": {"flinches": false})");
  add(pixels(20, 0, 0));
  press("attack");
  watched = foe;
  EXPECT_EQ(pass(700), "idle");
  EXPECT_EQ(fighters[foe].health, 90);
  EXPECT_EQ(place(foe), "20 0 0");
  EXPECT_EQ(log(EventType::action_ended), "swing@600");
}

TEST_P(Dojo, EventsNameTheAttack) {
  load();
  add(pixels(20, 0, 0));
  fighters[foe].health = 5;
  press("attack");
  pass(300);
  EXPECT_EQ(all(EventType::damaged).at(0).name, "swing");
  EXPECT_EQ(all(EventType::died).at(0).name, "swing");
}

TEST_P(Dojo, AThrownMissileHasAKindAndTellsWhereItLanded) {
  load(
      R"("hit": {"height": [18, 22], "missile": {"kind": "bomb", "speed": 100, "gravity": 1000, "cues": {"effect": "blast"}}})");
  press("attack");
  pass(240);
  EXPECT_EQ(missile_kind(*templates, fighters[me], 0), "bomb");
  pass(600);
  // It falls 20 pixels in 200 ms.
  const FighterEvent landed = all(EventType::missile_landed).at(0);
  EXPECT_TRUE(landed.name == "bomb" && landed.value == 1 && landed.other == nobody);
  EXPECT_NEAR(landed.position.x / 256.0, 21, 1.1);
  EXPECT_EQ(landed.position.h, 0);
  EXPECT_TRUE(cues.back().name == "blast" && cues.back().position == landed.position);

  add(pixels(14, 0, 0));
  press("attack");
  pass(600);
  EXPECT_EQ(all(EventType::missile_landed).at(1).other, foe);
}

TEST_P(Dojo, AReplacedClipIsStretchedAndChangesNoFight) {
  load();
  add(pixels(20, 0, 0));
  ASSERT_TRUE(replace_clip(*templates, fighters[me], "swing", "enter") == Status::ok);
  ASSERT_TRUE(replace_clip(*templates, fighters[me], "idle", "idle2") == Status::ok);
  press("attack");
  EXPECT_EQ(pass(360), "enter");
  EXPECT_EQ(channel(1).playhead.step, 0U);
  pass(40);
  EXPECT_EQ(channel(1).playhead.step, 1U);
  EXPECT_EQ(pass(400), "enter idle2");
  EXPECT_EQ(log(EventType::damaged, foe), "10@200");

  fighters[me] = *migrate(*templates, fighters[me], *templates);
  ASSERT_TRUE(replace_clip(*templates, fighters[me], "swing", {}) == Status::ok);
  press("attack");
  EXPECT_EQ(pass(800), "swing idle2");
}

TEST_P(Dojo, ReplacingRefusesUnknownClipsAndANinth) {
  load();
  EXPECT_TRUE(replace_clip(*templates, fighters[me], "idle", "nothing") == Status::unknown_name);
  for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"})
    replace_clip(*templates, fighters[me], name, "idle");
  EXPECT_TRUE(replace_clip(*templates, fighters[me], "walk", "run") == Status::full);
  EXPECT_TRUE(replace_clip(*templates, fighters[me], "a", "run") == Status::ok);
}

TEST_P(Dojo, TheGameAdvancesItsOwnChannelAlone) {
  load();
  play(templates->pack(), fighters[me].character, "swing", {.channel = 3, .slots = 1});
  std::array<Event, 2> heard;
  EXPECT_EQ(advance_channel(templates->pack(), fighters[me].character, 3, Microseconds{250'000}, heard).events_written,
            1U);
  EXPECT_EQ(heard[0].channel, 3);
  EXPECT_EQ(channel(3).playhead.step, 3U);
  EXPECT_EQ(channel(0).playhead.time.count(), 0);
}

TEST_P(Dojo, ACorpseStaysAsItLiesWhenItIsMigrated) {
  for (const char* keys : {"", R"("ragdoll": {"pieces": {"all": {"slots": "torso", "point": "waist"}}})"}) {
    load(keys);
    strike(me, pixels(-9, 0, 0), 999);
    pass(2000);
    const std::uint32_t frame = channel(1).playhead.frame;
    const Point offset = pose("head").offset;
    fighters[me] = *migrate(*templates, fighters[me], *templates);
    EXPECT_EQ(pass(100), "die");
    EXPECT_EQ(channel(1).playhead.frame, frame);
    EXPECT_EQ(pose("head").offset, offset);
    EXPECT_EQ(all(EventType::died).size(), 1U);
  }
}

}  // namespace
}  // namespace spritepipe::testing
