#include <bit>
#include <cmath>

#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

TEST_P(Dojo, LooksShareAnActionSet) {
  load("", R"("clips": {"swing": "swing3", "idle": "idle2"})");
  add(pixels(100, 0, 0));
  press("attack");
  press("attack", foe);
  watched = foe;
  EXPECT_EQ(pass(700), "swing3 idle2");
  EXPECT_EQ(log(EventType::phase_changed, foe), log(EventType::phase_changed, me));
}

TEST_P(Dojo, BindingsFollowTheStateAndAnEmptyOneDoesNothing) {
  const std::string common = R"("states": {"aiming": {"held": "trigger"}},
      "actions": {"special": {"clip": "swing2"}, "roll": {"clip": "roll"}}, )";
  load(common + R"("bindings": {"none": {"roll": "roll"}, "aiming": {"attack": "special"}})");
  press("attack");
  EXPECT_EQ(pass(700), "swing idle");
  hold("trigger");
  press("attack");
  EXPECT_EQ(pass(700), "swing2 idle");
  press("roll");
  EXPECT_EQ(pass(400), "roll idle");

  load(common + R"("bindings": {"aiming": {"attack": ""}})");
  hold("trigger");
  press("attack");
  EXPECT_EQ(pass(100), "idle");
}

TEST_P(Dojo, PadKeysAiAndNetworkGiveTheSameState) {
  std::vector<Fighter> results;
  for (const std::string_view source : {"pad", "keys", "ai", "network"}) {
    load();
    for (int beat = 0; beat < 28; ++beat) {
      const int across = beat % 3 - 1;
      const int down = beat / 3 % 3 - 1;
      const auto axis = [&](int way) { return static_cast<float>(way) * 1.1F + (source == "pad" ? 0.001F : 0); };
      Intent intent{.pressed = beat % 11 == 6 ? templates->input("attack") : 0,
                    .move = stick(axis(across), axis(down))};
      if (source == "ai") intent.move = towards(pixels(5, 5, 0), pixels(5 + 40 * across, 5 + 40 * down, 9));
      if (source == "network") intent = std::bit_cast<Intent>(std::bit_cast<std::array<char, sizeof(Intent)>>(intent));
      intents[me] = intent;
      pass(100);
    }
    results.push_back(fighters[me]);
    EXPECT_TRUE(same_bytes(results.back(), results.front())) << source;
  }
  EXPECT_NE(log(EventType::action_started), "");
  EXPECT_NE(x(), 0);
}

TEST_P(Dojo, StateInputsChangeWhatAttackMeans) {
  load(R"("states": {"sheathed": {"toggle": "sheathe"}, "charging": {"held": "trigger", "within": "sheathed"}},
      "bindings": {"sheathed": {"attack": "draw"}, "charging": {"attack": "charged"}},
      "actions": {"draw": {"clip": "swing2", "leaves": "sheathed"}, "charged": {"clip": "swing3"}})");
  hold("trigger");
  press("attack");
  EXPECT_EQ(pass(700), "swing idle");
  press("sheathe");
  press("attack");
  EXPECT_EQ(pass(700), "swing3 idle");
  hold("trigger", false);
  press("attack");
  EXPECT_EQ(pass(700), "swing2 idle");
  EXPECT_FALSE(in_state(*templates, fighters[me], "sheathed"));
  press("attack");
  EXPECT_EQ(pass(700), "swing idle");
}

TEST_P(Dojo, LocomotionSetsReplaceClipsAndActionsAndMayRoot) {
  load(R"("states": {"raised": {"toggle": "sheathe", "set": "hammer"}, "braced": {"held": "trigger", "set": "still"}},
      "sets": {"hammer": {"idle": "idle2", "walk": "walk2", "run": "run2", "replaces": {"swing": "smash"}},
               "still": {"rooted": true}},
      "actions": {"smash": {"clip": "swing3"}})");
  press("sheathe");
  EXPECT_EQ(pass(100), "idle2");
  intents[me].move = {50, 0};
  EXPECT_EQ(pass(100), "walk2");
  intents[me].move = {127, 0};
  EXPECT_EQ(pass(100), "run2");
  press("attack");
  EXPECT_EQ(pass(700), "swing3 run2");
  const double before = x();
  hold("trigger");
  pass(500);
  EXPECT_EQ(x(), before);
  EXPECT_EQ(clip(), "idle");
}

TEST_P(Dojo, ActionTypesNeedNoCode) {
  load(R"("sets": {"other": {"idle": "idle2"}},
      "bindings": {"none": {"sheathe": "switch", "fast": "back", "special": "throw", "trigger": "block", "roll": "dodge"}},
      "actions": {"switch": {"type": "locomotion", "set": "other"}, "back": {"type": "none", "clip": "exit"},
                  "throw": {"clip": "swing2", "hit": {"missile": {"speed": 500}}},
                  "block": {"clip": "a", "guard": 1},
                  "dodge": {"clip": "b", "lift": 200, "travel": -24, "invulnerable": true}})");
  add(pixels(100, 0, 0));
  press("sheathe");
  EXPECT_EQ(pass(100), "idle2");
  press("fast");
  EXPECT_EQ(pass(200), "exit idle");
  press("special");
  pass(700);
  EXPECT_EQ(fighters[foe].health, 90);

  press("trigger");
  strike(me, pixels(10, 0, 0), 10);
  EXPECT_EQ(pass(500), "a idle");
  press("roll");
  strike(me, pixels(10, 0, 0), 10);
  pass(200);
  EXPECT_EQ(h(), 20);
  pass(400);
  EXPECT_EQ(place(), "-24 0 0");
  EXPECT_EQ(fighters[me].health, 100);
}

TEST_P(Dojo, PhasesChangeExactlyOnTime) {
  for (const int length : {1, 20, 100}) {
    load(R"("actions": {"swing": {"phases": [200, 100, 300]}})");
    tick = length;
    press("attack");
    pass(700);
    EXPECT_EQ(log(EventType::phase_changed), "swing@" + std::to_string(tick) + " swing@200 swing@300");
    EXPECT_EQ(log(EventType::action_ended), "swing@600");
  }
}

TEST_P(Dojo, PhasesComeFromTagsCelsOrSlices) {
  for (const auto& [name, changes] :
       {std::pair{"tagged", "it@10 it@120"}, {"noted", "it@10 it@50 it@120"}, {"swing", "it@10 it@200 it@300"}}) {
    load(R"("bindings": {"none": {"attack": "it"}}, "actions": {"it": {"clip": ")" + std::string(name) + "\"}}");
    tick = 10;
    press("attack");
    pass(700);
    EXPECT_EQ(log(EventType::phase_changed), changes);
  }
}

TEST_P(Dojo, ComboChainsOnTimedPressesAndResetsOnALateOne) {
  load(R"("bindings": {"none": {"attack": "combo"}},
      "actions": {"combo": {"type": "combo", "clips": ["swing", "swing2", {"clip": "swing3", "slots": "upper"}]}})");
  press("attack");
  EXPECT_EQ(until(240), "swing");
  press("attack");
  EXPECT_EQ(until(700), "swing swing2");
  press("attack");
  EXPECT_EQ(pass(20), "swing3");
  EXPECT_NE(channel(1).slots, all_slots);
  pass(700);
  press("attack");
  EXPECT_EQ(pass(620), "swing idle");
  press("attack");
  EXPECT_EQ(pass(20), "swing");
}

TEST_P(Dojo, MaskedAttackLeavesTheLegsRunning) {
  load(R"("actions": {"swing": {"type": "masked", "slots": "upper"}})");
  add(pixels(500, 0, 0), Facing::right);
  intents[me].move = intents[foe].move = {127, 0};
  pass(140);
  press("attack");
  for (int step = 1; step <= 40; ++step) {
    pass(20);
    ASSERT_TRUE(channel(0, me) == channel(0, foe)) << now;
    ASSERT_EQ(clip(), step < 30 ? "swing" : "run");
  }
  EXPECT_EQ(x(), x(foe) - 500);
}

TEST_P(Dojo, LoopEntersRepeatsWhileHeldAndExits) {
  load(R"("bindings": {"none": {"special": "spin"}},
      "actions": {"spin": {"type": "loop", "clips": {"enter": "enter", "repeat": "hold", "exit": "exit"}}})");
  hold("special");
  EXPECT_EQ(until(380), "enter hold");
  hold("special", false);
  EXPECT_EQ(pass(200), "exit idle");
  EXPECT_EQ(log(EventType::action_started), "spin@20 spin@100 spin@200 spin@300 spin@400");

  hold("special");
  pass(40);
  hold("special", false);
  EXPECT_EQ(pass(300), "enter exit idle");
}

TEST_P(Dojo, AnyTransitionCanBeCutAndChannelsStayApart) {
  load(R"("bindings": {"none": {"attack": "a", "special": "b", "heal": "c"}},
      "actions": {"a": {"clip": "a", "slots": "upper", "windows": ["act", "act", "act"]},
                  "b": {"clip": "b", "slots": "upper", "windows": ["act", "act", "act"],
                        "bridges": {"a": {"clip": "bridge", "slots": "upper"}}},
                  "c": {"clip": "c", "slots": "upper"}})");
  add(pixels(500, 0, 0), Facing::right);
  intents[me].move = intents[foe].move = {127, 0};
  press("attack");
  pass(100);
  press("special");
  EXPECT_EQ(pass(40), "bridge");
  press("heal");
  EXPECT_EQ(pass(380), "c");
  EXPECT_TRUE(channel(0, me) == channel(0, foe));
  EXPECT_EQ(pass(500), "run");
}

TEST_P(Dojo, InputWindowsIgnoreBufferOrAct) {
  for (const auto& [pressed, begins] : {std::pair{100, 0}, {240, 300}, {400, 400}}) {
    load();
    press("attack");
    until(pressed);
    press("attack");
    until(500);
    EXPECT_EQ(now - doing().time.count() / 1000, begins);
    until(2000);
    EXPECT_EQ(log(EventType::frame), begins == 0 ? "whoosh@200" : "whoosh@200 whoosh@" + std::to_string(begins + 200));
  }
}

TEST_P(Dojo, BufferPriorityBelongsToTheRunningAction) {
  const auto after = [&](const char* first, const char* older, const char* newer) {
    load(R"("bindings": {"none": {"roll": "roll", "heal": "heal"}},
        "actions": {"roll": {"clip": "swing2", "priority": ["heal", "swing"]}, "heal": {"clip": "a"}})");
    press(first);
    until(220);
    press(older);
    until(260);
    press(newer);
    until(2000);
    return log(EventType::action_started);
  };
  EXPECT_EQ(after("attack", "attack", "roll"), "swing@20 swing@300");
  EXPECT_EQ(after("roll", "heal", "attack"), "roll@20 heal@300");
  EXPECT_EQ(after("attack", "heal", "roll"), "swing@20 roll@300");
  EXPECT_EQ(after("attack", "roll", "heal"), "swing@20 heal@300");
}

TEST_P(Dojo, AnOldPressNeverFiresLater) {
  for (const auto& [pressed, starts] : {std::pair{100, ""}, {400, "swing@520"}}) {
    load();
    fighters[me].body.position.h = 96 * pixel;  // It lands at 440 ms, and is free at 500.
    until(pressed);
    press("attack");
    until(1000);
    EXPECT_EQ(log(EventType::action_started), starts);
  }
}

TEST_P(Dojo, SteeringFollowsATargetOnlyInWindUp) {
  const auto facing_after = [&](const std::string& keys, int crosses) {
    load(keys);
    intents[me] = {.target = pixels(50, 0, 0), .focus = Focus::lock};
    press("attack");
    until(crosses);
    intents[me].target.x *= -1;
    until(580);
    return static_cast<int>(fighters[me].character.facing);
  };
  EXPECT_EQ(facing_after("", 180), static_cast<int>(Facing::left));
  EXPECT_EQ(facing_after("", 200), static_cast<int>(Facing::right));
  EXPECT_EQ(facing_after(R"("actions": {"swing": {"steer": 90}})", 100),
            static_cast<int>(from_above() ? Facing::down : Facing::right));
}

TEST_P(Dojo, BothFormsOfRollTravelAlike) {
  const std::string bound = R"("bindings": {"none": {"roll": "roll"}}, "actions": {"roll": )";
  load(bound + R"({"clip": "roll", "turns": true}})",
       bound + R"({"type": "directional", "travel": 30, "clips": {"forward": "a", "forward_right": "b", "right": "c",
           "back_right": "d", "back": "e", "back_left": "f", "left": "g", "forward_left": "h"}}})");
  add({}, Facing::right);
  char expected = 'a';
  for (const Stick way : {Stick{127, 0}, {90, 90}, {0, 127}, {-90, 90}, {-127, 0}, {-90, -90}, {0, -127}, {90, -90}}) {
    for (const std::uint32_t who : {me, foe}) {
      fighters[who].body.position = {};
      intents[who] = {.target = pixels(900, 0, 0), .move = way, .focus = Focus::lock};
      press("roll", who);
    }
    pass(20);
    EXPECT_EQ(clip(foe), from_above() ? std::string(1, expected++) : way.x < 0 ? "e" : "a");
    intents[me].move = intents[foe].move = {};
    pass(500);
    EXPECT_EQ(place(me), place(foe));
    const double length = std::hypot(way.x, way.y);
    EXPECT_NEAR(x(), from_above() ? 30 * way.x / length : way.x < 0 ? -30 : 30, 0.01);
    EXPECT_NEAR(fighters[me].body.position.y / 256.0, from_above() ? 30 * way.y / length : 0, 0.01);
  }
}

TEST_P(Dojo, VariableSpeedKeepsTheBlowTheEventsAndTheTravel) {
  for (const bool fast : {false, true}) {
    load(R"("actions": {"swing": {"travel": 12, "speed_inputs": {"fast": 2}}})");
    tick = 10;
    hold("fast", fast);
    press("attack");
    pass(700);
    EXPECT_EQ(log(EventType::action_ended), fast ? "swing@350" : "swing@600");
    EXPECT_EQ(log(EventType::frame), fast ? "whoosh@100" : "whoosh@200");
    EXPECT_EQ(x(), 12);
  }
}

TEST_P(Dojo, BridgePlaysOnlyForItsPairAndNeverDelaysAReaction) {
  load(R"("bindings": {"none": {"roll": "roll", "special": "other"}},
      "actions": {"roll": {"clip": "a", "bridges": {"swing": "bridge"}}, "other": {"clip": "swing3"}})");
  const auto roll_out_of = [&](const char* input, int watch) {
    press(input);
    pass(400);
    press("roll");
    return pass(watch);
  };
  EXPECT_EQ(roll_out_of("attack", 600), "bridge a idle");
  EXPECT_EQ(roll_out_of("special", 600), "a idle");
  EXPECT_EQ(roll_out_of("attack", 20), "bridge");
  strike(me, {});
  EXPECT_EQ(pass(600), "flinch idle");
}

TEST_P(Dojo, TransitionStartsAtTheNearestPose) {
  load(
      R"("bindings": {"none": {"special": "next"}}, "actions": {"next": {"clip": "swing2", "nearest_pose_from": "swing"}})");
  press("attack");
  until(400);  // The hand is 4 pixels out. The next clip has it at 0, 5 and 10.
  press("special");
  pass(20);
  EXPECT_EQ(clip(), "swing2");
  EXPECT_EQ(doing().time.count(), 120'000);
}

TEST_P(Dojo, FeelIsDataCommittedOrCancellable) {
  const auto roll_in_wind_up = [&](const std::string& windows) {
    load(R"("bindings": {"none": {"roll": "roll"}}, "actions": {"roll": {"clip": "roll"}, "swing": {"windows": )" +
         windows + "}}");
    press("attack");
    pass(100);
    press("roll");
    return pass(800);
  };
  EXPECT_EQ(roll_in_wind_up(R"(["ignore", "ignore", "ignore"])"), "swing idle");
  EXPECT_EQ(roll_in_wind_up(R"(["act", "act", "act"])"), "roll idle");
}

TEST_P(Dojo, TimedSequenceRaisesItsOwnEvent) {
  for (const int gap : {40, 100, 300}) {
    load(R"("sequences": {"fireball": {"inputs": ["down", "forward", "attack"], "least_gap": 80}},
        "bindings": {"none": {"fireball": "cast"}}, "actions": {"cast": {"clip": "swing3"}})");
    intents[me].move = {0, 127};
    pass(gap);
    intents[me].move = {127, 0};
    pass(gap);
    press("attack");
    EXPECT_EQ(pass(20), gap == 100 ? "swing3" : "swing");
    EXPECT_EQ(log(EventType::sequence), gap == 100 ? "fireball@220" : "");
  }
}

TEST_P(Dojo, GuardsCounterAndOpeningsCostMore) {
  load(R"("actions": {"swing": {"guard": 0.5, "opening": 2, "counter": "riposte"}, "riposte": {"clip": "a"}})");
  const auto struck = [&](int delay, int from) {
    press("attack");
    pass(delay);
    strike(me, pixels(from, 0, 0), 10);
    return pass(600);
  };
  EXPECT_EQ(struck(220, 9), "a idle");
  EXPECT_EQ(fighters[me].health, 95);
  EXPECT_EQ(struck(220, -9), "flinch idle");
  EXPECT_EQ(fighters[me].health, 85);
  EXPECT_EQ(struck(400, 9), "flinch idle");
  EXPECT_EQ(fighters[me].health, 65);
}

}  // namespace
}  // namespace spritepipe::testing
