#include <algorithm>
#include <bit>
#include <set>

#include "dojo.hpp"
#include "support/brawl.hpp"

namespace spritepipe::testing {
namespace {

const Templates& brawlers() {
  static const Templates templates = dummy_templates(veteran_templates());
  return templates;
}

bool shows_frames_of_its_clips(const Pack& pack, const Character& character) {
  for (std::uint32_t number = 0; number < max_channels; ++number) {
    if ((character.active_channels >> number & 1) == 0) continue;
    const Channel& channel = character.channels[number];
    const ClipInfo clip = pack.clip(clip_of(pack, character.body, channel.animation, character.facing).clip);
    if (channel.playhead.frame < clip.from || channel.playhead.frame > clip.to) return false;
  }
  return true;
}

TEST_P(Dojo, RandomIntentsLeaveNobodyInAWallStunnedForEverOrOffTheirClip) {
  std::set<Stance> stances;
  std::set<Condition> conditions;
  for (std::uint32_t round = 1; round <= 4; ++round) {
    // In a crowd there is fighting, and alone there is time to climb.
    const int count = round <= 2 ? 12 : 1;
    Brawl brawl(brawlers(), GetParam(), round, count);
    std::vector<int> held_for(brawl.fighters.size());
    for (int step = 0; step < 18'000 / count; ++step) {
      const int milliseconds = round % 2 == 0 ? 20 : 1 + step * 7 % 45;
      brawl.step(Microseconds{milliseconds * 1000});
      for (const Fighter& fighter : brawl.fighters) {
        const Activity state = activity(brawlers(), fighter);
        stances.insert(state.stance);
        conditions.insert(state.condition);
        const bool held = state.condition != Condition::free && state.condition != Condition::dead;
        held_for[fighter.id] = held ? held_for[fighter.id] + milliseconds : 0;
        ASSERT_LT(held_for[fighter.id], 6000) << "seed " << round << ", tick " << step;
        ASSERT_FALSE(brawl.is_in_a_wall(fighter)) << "seed " << round << ", tick " << step;
        ASSERT_TRUE(shows_frames_of_its_clips(brawlers().pack(), fighter.character))
            << "seed " << round << ", tick " << step;
      }
    }
  }
  EXPECT_GE(stances.size(), 7U);
  EXPECT_EQ(conditions.size(), 6U);
}

TEST_P(Dojo, OrderOfFightersDoesNotChangeTheOutcome) {
  Brawl sorted(brawlers(), GetParam(), 5);
  Brawl shuffled(brawlers(), GetParam(), 5);
  std::minstd_rand random(1);
  for (int step = 0; step < 1000; ++step) {
    std::shuffle(shuffled.fighters.begin(), shuffled.fighters.end(), random);
    sorted.step();
    shuffled.step();
    for (const Fighter& fighter : shuffled.fighters) {
      ASSERT_TRUE(same_bytes(fighter, sorted.fighters[fighter.id])) << "tick " << step;
    }
  }
}

TEST_P(Dojo, ACopyOfTheFightersIsASnapshot) {
  Brawl first(brawlers(), GetParam(), 6);
  Brawl second(brawlers(), GetParam(), 6);
  for (int step = 0; step < 500; ++step) {
    second.arena = Arena(brawlers(), GetParam());
    first.step();
    second.step();
  }
  EXPECT_TRUE(std::equal(first.fighters.begin(), first.fighters.end(), second.fighters.begin(), same_bytes));
}

// The same figure must come from every compiler. It covers the inside of the state, so it may change with a release.
TEST_P(Dojo, LongRandomFightGivesThePinnedHash) {
  Brawl brawl(brawlers(), GetParam(), 7);
  std::uint64_t hash = 0;
  const auto mix = [&](const auto& value) {
    const auto words = std::bit_cast<std::array<std::uint32_t, sizeof value / 4>>(value);
    for (const std::uint32_t word : words) hash = (hash ^ hash >> 29 ^ word) * 0x9E3779B97F4A7C15;
  };
  for (int step = 0; step < 5000; ++step) {
    brawl.step(Microseconds{step % 100 == 0 ? 53'000 : 16'667});
    for (const Fighter& fighter : brawl.fighters) {
      mix(fighter.body);
      mix(fighter.health);
      mix(fighter.state);
      // Of the character, what a fight changes.
      mix(static_cast<int>(fighter.character.facing) << 8 | fighter.character.active_channels);
      for (const Channel& playing : fighter.character.channels) {
        mix(playing.playhead.time);
        mix(std::array{playing.animation.index, playing.playhead.frame, playing.slots});
      }
    }
  }
  EXPECT_EQ(hash, from_above() ? 13864243431099008202U : 2057255171609256762U);
}

TEST_P(Dojo, StepRefusesRepeatedIdsForeignFightersAndBadTimes) {
  load();
  add({});
  const Fighter before = fighters[me];
  Arena arena(*templates, GetParam());
  const Microseconds delta{20'000};
  EXPECT_TRUE(arena.step(fighters, {}, terrain, -delta) == Status::invalid_argument);
  fighters[foe].id = me;
  EXPECT_TRUE(arena.step(fighters, {}, terrain, delta) == Status::invalid_argument);
  fighters[foe] = *make_fighter(brawlers(), "knight", {.id = foe});
  EXPECT_TRUE(arena.step(fighters, {}, terrain, delta) == Status::stale_handle);
  EXPECT_TRUE(same_bytes(fighters[me], before));
  EXPECT_FALSE(make_fighter(*templates, "nobody", {}));
}

TEST_P(Dojo, MigrationKeepsPlaceHealthAndStates) {
  load(R"("states": {"armed": {"toggle": "sheathe"}})");
  press("sheathe");
  strike(me, pixels(-9, 0, 0), 30, 8);
  pass(200);
  const Templates rebuilt =
      dummy_templates(R"("new": {"extends": "base"}, "me": {"extends": "base", "states": {"first": {}, "armed": {}}})");
  const Result<Fighter> moved = migrate(*templates, fighters[me], rebuilt);
  ASSERT_TRUE(moved);
  EXPECT_EQ(spelled(moved->body.position), "8 0 0");
  EXPECT_EQ(moved->health, 70);
  EXPECT_TRUE(in_state(rebuilt, *moved, "armed") && !in_state(rebuilt, *moved, "first"));
}

}  // namespace
}  // namespace spritepipe::testing
