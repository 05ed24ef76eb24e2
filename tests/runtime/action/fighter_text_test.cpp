#include "spritepipe/action/fighter_text.hpp"
#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

std::string saved(const Templates& templates, const Fighter& fighter) {
  std::string text(write_fighter(templates, fighter, {}) + 1, '?');
  text.resize(write_fighter(templates, fighter, text));
  return text;
}

TEST_P(Dojo, ASavedFighterComesBackInALaterPackWhichTellsWhatItDropped) {
  load(R"("states": {"armed;x": {}, "cursed": {}})");
  Fighter& hero = fighters[me];
  hero.body.position = {-300, 0, 7};
  hero.team = 4'000'000'000;
  hero.health = 61;
  hero.stats.damage = 150;
  for (const char* state : {"armed;x", "cursed"}) set_state(*templates, hero, state, true);
  replace_clip(*templates, hero, "walk", "walk2");
  take_off(templates->pack(), hero.character, "head");
  face(templates->pack(), hero.character, Facing::left);
  const std::string text = saved(*templates, hero);
  EXPECT_EQ(text.substr(0, text.find(";play")),
            "me;id:0;team:4000000000;at:-300,0,7;health:61;stats:150,100,100;state:armed%3bx;state:cursed;"
            "clip:walk=walk2;character:dummy;bare:head;face:left");
  EXPECT_TRUE(same_bytes(read_fighter(*templates, text)->fighter, hero));

  const Templates later = dummy_templates(R"("new": {"extends": "base"},
      "me": {"extends": "base", "states": {"first": {}, "armed;x": {}}, "defence": {"health": 200}})");
  std::array<std::string_view, 4> dropped;
  const std::string with_hat = text + ";hat/gone";
  const Result<RestoredFighter> restored = read_fighter(later, with_hat, dropped);
  ASSERT_TRUE(restored);
  EXPECT_EQ(restored->dropped, 2U);
  EXPECT_EQ(dropped[0], "state:cursed");
  EXPECT_EQ(dropped[1], "hat/gone");
  EXPECT_TRUE(in_state(later, restored->fighter, "armed;x") && !in_state(later, restored->fighter, "first"));
  EXPECT_EQ(restored->fighter.stats, (Stats{150, 100, 100, 200}));
  EXPECT_FALSE(gear(later.pack(), restored->fighter.character, "head"));
}

TEST_P(Dojo, ASavedCorpseDoesNotDieAgain) {
  for (const char* keys : {"", R"("ragdoll": {"pieces": {"all": {"slots": "torso", "point": "waist"}}})"}) {
    load(keys);
    strike(me, {}, 999);
    pass(1000);
    fighters[me] = read_fighter(*templates, saved(*templates, fighters[me]))->fighter;
    EXPECT_EQ(pass(1000), "die");
    EXPECT_EQ(all(EventType::died).size(), 1U);
    EXPECT_EQ(pose("head").angle != 0, *keys != '\0');
  }
}

TEST_P(Dojo, BadEntriesOfASavedFighterAreDroppedAndNeverMisread) {
  load();
  const auto restored = read_fighter(
      *templates, " me ;at:1,2;at:1,2,3,4;health:9x;health:99999999999;clip:walk;wings:2;id: 7;character:ogre;a\r\n");
  ASSERT_TRUE(restored);
  EXPECT_EQ(restored->dropped, 7U);
  EXPECT_TRUE(restored->fighter.id == 7 && restored->fighter.health == 100 &&
              restored->fighter.body.position == Vec3{});
  EXPECT_TRUE(read_fighter(*templates, "nobody;id:1").error().status == Status::unknown_name);

  const std::string whole = saved(*templates, fighters[me]);
  for (std::size_t room = 1; room <= whole.size(); ++room) {
    std::string cut(room, '?');
    EXPECT_EQ(write_fighter(*templates, fighters[me], cut), whole.size());
    EXPECT_EQ(cut, whole.substr(0, room - 1) + '\0');
  }
}

}  // namespace
}  // namespace spritepipe::testing
