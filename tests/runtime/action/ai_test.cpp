#include <algorithm>

#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

TEST_P(Dojo, AnAiComesIntoRangeAndAttacksNoFasterThanItsCooldown) {
  load("", R"("ai": {"keeps": 20, "choices": {"swing": {"press": "attack", "range": 24, "cooldown": 2000}}})");
  thinks = true;
  add(pixels(100, 0, 0));
  pass(4800);
  EXPECT_EQ(fighters[me].health, 80);
  EXPECT_EQ(intents[me], Intent{});
}

TEST_P(Dojo, AnAiKeepsItsDistanceAndIgnoresWhatItCannotSee) {
  load("", R"("ai": {"sight": 100, "keeps": [50, 70]})");
  thinks = true;
  terrain.add_block({pixels(-30, -200, 0), pixels(-20, 200, 99)});
  add(pixels(20, 0, 0), Facing::left, "foe", 2);
  add(pixels(130, 0, 0), Facing::left, "foe", 2);
  add(pixels(-40, 0, 0), Facing::left, "foe", 2);
  pass(2000);
  EXPECT_NEAR(x(1), 51, 1);
  EXPECT_EQ(x(2), 130);
  EXPECT_EQ(x(3), -40);
}

TEST_P(Dojo, ChoicesFollowTheirWeightsAndTheSeed) {
  const auto play_with = [&](std::uint32_t given) {
    load(
        "",
        R"("bindings": {"none": {"heal": "one", "roll": "other"}}, "actions": {"one": {"clip": "enter"}, "other": {"clip": "exit"}},
                "ai": {"interval": 240, "choices": {"often": {"press": "heal", "weight": 3}, "seldom": {"press": "roll"},
                                                    "desperate": {"press": "attack", "weight": 99, "below_health": 0.5},
                                                    "parry": {"press": "attack", "weight": 99, "answers_attack": true}}})");
    thinks = true;
    seed = given;
    add(pixels(20, 0, 0));
    pass(100'000);
    return log(EventType::action_started, foe);
  };
  const std::string first = play_with(1);
  const std::vector<FighterEvent> started = all(EventType::action_started);
  const auto often = std::ranges::count(started, std::string_view("one"), &FighterEvent::name);
  EXPECT_NEAR(static_cast<double>(often) / static_cast<double>(started.size()), 0.75, 0.06);
  EXPECT_EQ(fighters[me].health, 100);
  press("attack");
  fighters[foe].health = 49;
  pass(3000);
  EXPECT_LT(fighters[me].health, 100);
  EXPECT_EQ(play_with(1), first);
  EXPECT_NE(play_with(2), first);
}

TEST_P(Dojo, AnAiIsInsideTheSnapshotAndDoesNotDependOnOrder) {
  load(
      "",
      R"("movement": {"bodies": "block"}, "ai": {"choices": {"swing": {"press": "attack", "range": 24, "cooldown": 700}, "back": {"move": "away", "hold": 300}}})");
  thinks = true;
  for (int count = 1; count < 8; ++count) add(pixels(15 * count, from_above() ? count % 3 * 10 : 0, 0));
  pass(1000);
  std::vector<Fighter> saved = fighters;
  pass(3000);
  const std::uint64_t expected = checksum(fighters);
  std::reverse(saved.begin() + 1, saved.end());
  fighters = saved;
  pass(3000);
  EXPECT_EQ(checksum(fighters), expected);
  EXPECT_FALSE(all(EventType::damaged).empty());
}

TEST_P(Dojo, AnAllyFollowsThePlayerOverABlockAndAPit) {
  load(R"("player": true)",
       R"("bindings": {"none": {"jump": "jump"}}, "actions": {"jump": {"type": "jump", "clip": "jump"}},
                              "ai": {"follows": 20, "jump": "jump"})");
  thinks = true;
  terrain.add_block({pixels(-99, -200, 0), pixels(100, 200, 100)});
  terrain.add_block({pixels(40, -200, 100), pixels(56, 200, 130)});
  terrain.add_block({pixels(130, -200, 0), pixels(300, 200, 100)});
  fighters[me].team = 1;
  fighters[me].body.position = pixels(200, 0, 100);
  add(pixels(0, 0, 100), Facing::right, "foe", 1);
  pass(5000);
  EXPECT_NEAR(x(foe), 185, 5);
  EXPECT_EQ(h(foe), 100);
}

TEST_P(Dojo, AnAiStopsAtADropThatItCannotCross) {
  load("", R"("ai": {})");
  thinks = true;
  terrain.add_block({pixels(-20, -200, 0), pixels(20, 200, 100)});
  terrain.add_block({pixels(60, -200, 0), pixels(120, 200, 100)});
  fighters[me].body.position.h = 100 * pixel;
  add(pixels(100, 0, 100));
  pass(3000);
  EXPECT_EQ(h(foe), 100);
  EXPECT_LT(x(foe), 70);
}

}  // namespace
}  // namespace spritepipe::testing
