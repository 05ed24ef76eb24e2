#include <random>

#include "support/hero.hpp"

namespace spritepipe::testing {
namespace {

using Animating = Hero;

TEST_F(Animating, AskingForThePlayingAnimationDoesNotRestartIt) {
  const Pack pack = baked(project());
  Character hero = dressed(pack);
  advance(pack, hero, 120ms);
  play(pack, hero, "idle");
  EXPECT_EQ(hero.channels[0].playhead.time, 120ms);
  play(pack, hero, "idle", {.restart = true});
  EXPECT_EQ(hero.channels[0].playhead.time, 0ms);
}

TEST_F(Animating, AOneShotHoldsItsLastFrameAndEndsOnceThoughItTurns) {
  const Pack pack = baked(project());
  Character hero = dressed(pack);
  play(pack, hero, "swing");
  EXPECT_EQ(advance(pack, hero, 143ms - 1us).ended, 0U);
  EXPECT_EQ(advance(pack, hero, 1us).ended, 1U);
  face(pack, hero, Facing::left);
  EXPECT_EQ(advance(pack, hero, 1s).ended, 0U);
  EXPECT_EQ(picture(pack, hero), ".bBB/...4");
}

TEST_F(Animating, EventsComeOnceAPassWhateverTheStepAndTheParts) {
  const Pack pack = baked(project(R"(, "clips": {"swing": {"repeat": 0, "events": {"raise": 0, "rest": [2]}}})"));
  Character leaping = dressed(pack, {"top/plate", "weapon/sword"});
  play(pack, leaping, "swing");
  Character creeping = leaping;
  Texts crept;
  for (int step = 0; step < 357; ++step) {
    for (const std::string& name : events_over(pack, creeping, 1ms)) crept.push_back(name);
  }
  EXPECT_EQ(crept, (Texts{"raise", "hit", "rest", "raise", "hit", "rest", "raise"}));
  EXPECT_EQ(events_over(pack, leaping, 357ms), crept);
  EXPECT_EQ(leaping, creeping);
}

TEST_F(Animating, TheSameCodeRunsOnAnotherBodysClips) {
  drawings["ghost"] = {{{"body", {"G.../5...", "G.../6...", "G.../7...", "G.../8...", "G.../9..."}}},
                       {{"swing", 0, 2}, {"idle", 3, 4}}};
  const Pack pack = baked(R"({"bodies": {
    "hero": {"slots": ["body", "top", "weapon"], "animations": {"attack": "swing"},
             "order": {"move": "top", "below": "body", "frames": 1}},
    "ghost": {"like": "hero"}}})");
  EXPECT_EQ(film(pack, dressed(pack, {"top/silk"}), "attack"), "SBb./22.. BBb./33.. SBb./44..");
  EXPECT_EQ(film(pack, dressed(pack, {"top/silk"}, "ghost"), "attack"), "S.../52.. G.../63.. S.../74..");
}

TEST_F(Animating, TheClipBehindAStateIsAValueThatAGameCanReplace) {
  const Pack pack = baked(project());
  Character hero = dressed(pack);
  auto resting = pack.find<AnimationId>("idle");
  const auto tick = [&] {
    play(pack, hero, resting);
    advance(pack, hero, 60ms);
    return picture(pack, hero);
  };
  EXPECT_EQ(tick(), "BBb./0...");
  EXPECT_EQ(tick(), "BBb./1...");
  resting = pack.find<AnimationId>("swing");
  EXPECT_EQ(tick(), "BBb./2...");
  EXPECT_EQ(tick(), "BBb./3...");
}

TEST_F(Animating, FacingLeftReflectsPartsAndPoints) {
  const Pack pack = baked(project());
  Character hero = dressed(pack, {"top/plate", "weapon/sword"});
  EXPECT_EQ(point_of(pack, hero, "hand"), (Point{0, -2}));
  face(pack, hero, Facing::left);
  EXPECT_EQ(picture(pack, hero), "WWPB/.000");
  EXPECT_EQ(point_of(pack, hero, "hand"), (Point{-1, -2}));
  EXPECT_EQ(gear_slice(pack, hero, "weapon", "tip").value_or(SliceInfo{}).bounds, (Rect{-2, -2, 1, 1}));
}

TEST_F(Animating, AnOddWidthMirrorsInPlace) {
  drawings = {{"hero", {{{"body", {"ABC"}}, {"hat", {"H.."}}}, {{"idle", 0, 0}}, {}, {{"eye", {{0, {0, 0, 1, 1}}}}}}}};
  const Pack pack = baked(R"({"bodies": {"hero": {}}})");
  Character hero = dressed(pack);
  face(pack, hero, Facing::left);
  EXPECT_EQ(picture(pack, hero), "CBH");
  EXPECT_EQ(point_of(pack, hero, "eye"), (Point{1, -1}));
}

TEST_F(Animating, FacingPicksArtDrawnForItAndKeepsTheTime) {
  drawings = {{"hero",
               {{{"body", {"U.", "u.", "D.", "d.", "R.", "r.", "G."}}},
                {{"walk_up", 0, 1}, {"walk_down", 2, 3}, {"walk_right", 4, 5}, {"get_up", 6, 6}}}}};
  const Pack pack = baked(R"({"bodies": {"hero": {}}})");
  Character hero = dressed(pack);
  advance(pack, hero, 150ms);
  std::string seen;
  for (int facing = 0; facing < 8; ++facing) {
    face(pack, hero, static_cast<Facing>(facing));
    seen += picture(pack, hero) + " ";
  }
  EXPECT_EQ(seen, "r. r. d. .r .r .r u. r. ");
  EXPECT_EQ(hero.channels[0].playhead.time, 150ms);
  EXPECT_EQ(film(pack, hero, "get_up"), "G.");
}

TEST_F(Animating, ASwordPassesBehindTheBodyOnTheMarkedFrameAndFacing) {
  const Pack pack = baked(project("", R"(, "order": [
    {"move": "weapon", "below": "body", "animations": "sw*", "frames": 1},
    {"move": "weapon", "below": "body", "animations": "idle", "facings": "left"}])"));
  Character hero = dressed(pack, {"weapon/sword"});
  EXPECT_EQ(film(pack, hero, "swing"), "BBWW/2.2. BBbW/3.3. BBWW/4.4.");
  EXPECT_EQ(picture(pack, hero), "BBWW/0.0.");
  face(pack, hero, Facing::left);
  EXPECT_EQ(picture(pack, hero), "WbBB/.0.0");
}

TEST_F(Animating, SliceKeysHoldUntilTheNextAndUserDataFollowsTheFrame) {
  const Pack pack = baked(project());
  Character hero = dressed(pack, {"weapon/sword"});
  play(pack, hero, "swing");
  EXPECT_EQ(point_of(pack, hero, "hand"), (Point{0, -2}));
  EXPECT_EQ(cel_user_data(pack, hero, "weapon").text, "");
  advance(pack, hero, 100ms);
  EXPECT_EQ(point_of(pack, hero, "hand"), (Point{1, -1}));
  EXPECT_EQ(cel_user_data(pack, hero, "weapon").text, "sharp");
  advance(pack, hero, 33ms);
  EXPECT_EQ(point_of(pack, hero, "hand"), (Point{1, -1}));
}

TEST_F(Animating, AnUpperChannelHangsOnTheAnchorAndRejoinsInStep) {
  const model::Slice waist{"waist", {{0, {0, 1, 1, 1}}, {1, {1, 1, 1, 1}}, {2, {0, 1, 1, 1}}}};
  drawings = {{"hero",
               {{{"legs", {"../L.", "../.l", "../K."}}, {"torso", {"T./..", ".t/..", "A./.."}}},
                {{"run", 0, 1}, {"attack", 2, 2}},
                {},
                {waist}}}};
  const Pack pack = baked(R"({"bodies": {"hero": {"anchor": "waist"}}})");
  Character hero = dressed(pack);
  play(pack, hero, "attack", {.channel = 1, .slots = slot_mask(pack, hero.body, "torso")});
  EXPECT_EQ(picture(pack, hero), "A./L.");
  advance(pack, hero, 100ms);
  EXPECT_EQ(picture(pack, hero), ".A/.l");
  EXPECT_EQ(point_of(pack, hero, "waist", 1), point_of(pack, hero, "waist"));
  face(pack, hero, Facing::left);
  EXPECT_EQ(picture(pack, hero), "A./l.");
  stop(hero, 1);
  EXPECT_EQ(picture(pack, hero), "t./l.");
}

TEST_F(Animating, ACrowdAdvancesExactlyAsItsMembersWouldOneByOne) {
  const Pack pack = baked(project(R"(, "clips": {"swing": {"events": {"hit": 1}}})"));
  std::mt19937 random(1);
  std::vector<Character> crowd(300, dressed(pack));
  for (Character& one : crowd) {
    for (std::uint32_t channel = 0; channel <= random() % 8 / 7; ++channel) {
      play(pack, one, random() % 2 == 0 ? "idle" : "swing",
           {static_cast<Loop>(random() % 3), random() % 8 == 0 ? -speed_of(0.7) : normal_speed, true, channel});
    }
    if (random() % 2 == 0) seek(pack, one, Microseconds{random() % 150'000});
    one.channels[0].playhead.paused = random() % 20 == 0;
  }
  std::vector<Character> singly = crowd;
  std::vector<Event> events(crowd.size() * 64);
  std::vector<std::uint32_t> owners(events.size());
  for (const Microseconds delta :
       {16'667us, 0us, 10'000us, 33'000us, 7'000us, -20'000us, 16'667us, 4'000'000us, 50'000us}) {
    const Advanced all = advance(pack, crowd, delta, events, owners);
    std::uint32_t seen = 0;
    for (std::uint32_t index = 0; index < singly.size(); ++index) {
      std::array<Event, 64> own;
      for (const Event event : std::span(own).first(advance(pack, singly[index], delta, own).events_written)) {
        ASSERT_TRUE(owners[seen] == index && events[seen] == event) << index;
        ++seen;
      }
    }
    ASSERT_EQ(all.events_written, seen);
    ASSERT_TRUE(crowd == singly) << delta.count();
  }
  EXPECT_GT(advance(pack, crowd, 200ms).events_dropped, 0U);
}

}  // namespace
}  // namespace spritepipe::testing
