#include <random>

#include "support/hero.hpp"

namespace spritepipe::testing {
namespace {

using Dressing = Hero;

TEST_F(Dressing, PartsStackInTheOrderOfTheirSlots) {
  const Pack pack = baked(project());
  Character hero = dressed(pack);
  EXPECT_EQ(picture(pack, hero), "BBb./0...");
  hero = dressed(pack, {"weapon/sword", "top/plate"});
  EXPECT_EQ(film(pack, hero, "swing"), "BPWW/222. BPWW/333. BPWW/444.");
  ASSERT_EQ(take_off(pack, hero, "body"), Status::ok);
  EXPECT_EQ(picture(pack, hero), ".PWW/.00.");
}

TEST_F(Dressing, PartsOnOtherCanvasesShareThePivot) {
  drawings["weapon/pike"] = {{{"pike", Texts(5, "....../.....K/......")}}, tags};
  const Pack pack = baked(project());
  DrawList list(pack);
  ASSERT_EQ(list.add(dressed(pack, {"weapon/pike"}), {2, 2}), Status::ok);
  EXPECT_EQ(art::text(art::drawn(list, {5, 2})), "BBb.K/0....");
}

TEST_F(Dressing, NoPartIsOutOfStepAfterAMillionRandomSteps) {
  const Pack pack = baked(project());
  Character hero = dressed(pack, {"top/plate", "weapon/sword"});
  ASSERT_EQ(play(pack, hero, "swing", {.loop = Loop::forever}), Status::ok);
  DrawList list(pack);
  std::mt19937 random(7);
  Microseconds total{0};
  for (int step = 1; step <= 1'000'000; ++step) {
    const Microseconds delta{random() % 400'000};
    advance(pack, hero, delta);
    total += delta;
    if (step % 1000 != 0) continue;
    const Microseconds time = total % 143ms;
    ASSERT_EQ(picture(list, hero), "BPWW/" + std::string(3, time < 100ms ? '2' : time < 133ms ? '3' : '4') + ".");
  }
}

TEST_F(Dressing, ASwapInMidSwingKeepsTheTimeAndTheStep) {
  const Pack pack = baked(project(R"(, "palettes": {"dark": {"map": {"@S": "@D"}}})"));
  Character hero = dressed(pack, {"top/plate"});
  play(pack, hero, "swing");
  advance(pack, hero, 120ms);
  const Playhead before = hero.channels[0].playhead;
  ASSERT_EQ(wear(pack, hero, "top/silk", "dark"), Status::ok);
  EXPECT_EQ(hero.channels[0].playhead, before);
  EXPECT_EQ(picture(pack, hero), "DBb./33..");
}

TEST_F(Dressing, ACosmeticChangesThePixelsButNotTheGearOrItsShapes) {
  drawings["weapon/fish"] = {{{"fish", Texts(5, "...F/....")}}, tags, {}, {{"tip", {{0, {0, 0, 1, 1}}}}}};
  const Pack pack = baked(project());
  Character hero = dressed(pack, {"weapon/sword"});
  ASSERT_EQ(wear_cosmetic(pack, hero, "weapon/fish"), Status::ok);
  EXPECT_EQ(picture(pack, hero), "BBbF/0...");
  EXPECT_EQ(pack.name(gear(pack, hero, "weapon")), "weapon/sword");
  EXPECT_EQ(pack.name(shown(pack, hero, "weapon")), "weapon/fish");
  EXPECT_EQ(gear_slice(pack, hero, "weapon", "tip").value_or(SliceInfo{}).point, (Point{1, -2}));

  ASSERT_EQ(hide(pack, hero, "weapon"), Status::ok);
  EXPECT_EQ(picture(pack, hero), "BBb./0...");
  EXPECT_FALSE(shown(pack, hero, "weapon"));
  ASSERT_EQ(clear_cosmetic(pack, hero, "weapon"), Status::ok);
  EXPECT_EQ(picture(pack, hero), "BBWW/0.0.");
}

TEST_F(Dressing, SetsAndDefaultPartsAreWornTogether) {
  const Pack pack = baked(project(R"(, "sets": {"knight": ["*/plate", "weapon/*"]})", R"(, "wears": "top/silk")"));
  Character hero = dressed(pack);
  EXPECT_EQ(picture(pack, hero), "SBb./00..");
  ASSERT_EQ(wear_set(pack, hero, "knight"), Status::ok);
  EXPECT_EQ(picture(pack, hero), "BPWW/000.");
}

TEST_F(Dressing, PickingNamesTheCharacterAndThePartUnderAPoint) {
  const Pack pack = baked(project(R"(, "palettes": {"bare": {"map": {"@P": "transparent"}}})"));
  Character knight = dressed(pack, {"top/plate"});
  Character fencer = dressed(pack, {"weapon/sword"});
  face(pack, fencer, Facing::left);
  DrawList list(pack);
  const auto at = [&](float x, float y) {
    list.clear();
    list.add(knight, {.x = 2, .y = 2, .depth = 5, .id = 1});
    list.add(fencer, {.x = 4, .y = 2, .depth = 3, .id = 2});
    list.sort();
    const std::optional<Picked> picked = list.pick(x, y);
    return picked ? std::to_string(picked->id) + " " + std::string(pack.name(picked->part)) : "nothing";
  };
  EXPECT_EQ(at(1.5F, 0.5F), "1 top/plate");
  EXPECT_EQ(at(2.99F, 0.5F), "1 hero/body");
  EXPECT_EQ(at(3.0F, 0.5F), "2 weapon/sword");
  EXPECT_EQ(at(2.5F, 1.5F), "nothing");
  recolor(pack, knight, "top", "bare");
  EXPECT_EQ(at(1.5F, 0.5F), "1 hero/body");
}

TEST_F(Dressing, UnknownNamesAndStaleHandlesFailAndChangeNothing) {
  const Pack pack = baked(project());
  Character hero = dressed(pack, {"top/plate"});
  const Character before = hero;
  EXPECT_EQ(make_character(pack, "orc").error().status, Status::unknown_name);
  EXPECT_EQ(wear(pack, hero, "top/platte"), Status::unknown_name);
  EXPECT_EQ(wear(pack, hero, "top/silk", "no palette"), Status::unknown_name);
  EXPECT_EQ(wear(pack, hero, PartId{99}), Status::stale_handle);
  EXPECT_EQ(wear_set(pack, hero, SetId{0}), Status::stale_handle);
  EXPECT_EQ(take_off(pack, hero, "tail"), Status::unknown_name);
  EXPECT_EQ(dye(pack, hero, RampId{3}, {}), Status::stale_handle);
  EXPECT_EQ(play(pack, hero, "fly"), Status::unknown_name);
  EXPECT_EQ(play(pack, hero, "idle", {.channel = max_channels}), Status::invalid_argument);
  EXPECT_EQ(seek(pack, hero, 1ms, 2), Status::invalid_argument);
  EXPECT_FALSE(slice(pack, hero, "nose"));

  const Pack other = baked(project("", R"(, "wears": "top/silk")"));
  EXPECT_EQ(wear(other, hero, "top/silk"), Status::stale_handle);
  EXPECT_EQ(face(other, hero, Facing::left), Status::stale_handle);
  EXPECT_EQ(advance(other, hero, 1s).events_dropped, 0U);
  EXPECT_EQ(DrawList(other).add(hero, {}), Status::stale_handle);
  EXPECT_EQ(DrawList(Pack{}).add(Character{}, {}), Status::stale_handle);
  EXPECT_EQ(hero, before);
}

TEST_F(Dressing, APartOfAnotherBodyIsRefused) {
  drawings["wolf"] = {{{"fur", {"FF"}}}, {{"howl", 0, 0}}};
  const Pack pack = baked(R"({"bodies": {"hero": {"slots": ["body", "top"]}, "wolf": {}}})");
  Character wolf = dressed(pack, {}, "wolf");
  EXPECT_EQ(wear(pack, wolf, "top/plate"), Status::wrong_body);
  EXPECT_EQ(take_off(pack, wolf, "top"), Status::wrong_body);
  EXPECT_EQ(play(pack, wolf, "swing"), Status::wrong_body);
}

TEST_F(Dressing, DamagedStateIsNeverACrash) {
  const Pack pack = baked(project());
  DrawList list(pack);
  std::mt19937 random(3);
  int refused = 0;
  for (int round = 0; round < 5000; ++round) {
    Character hero = dressed(pack, {"top/plate", "weapon/sword"});
    play(pack, hero, "swing", {.channel = 1, .slots = 6});
    const auto garbage = [&] { return static_cast<std::uint32_t>(random() >> random() % 32); };
    Channel& channel = hero.channels[random() % 2];
    std::array fields{
        &channel.view,          &channel.animation.index, &channel.playhead.clip.index,      &channel.playhead.frame,
        &channel.playhead.step, &hero.body.index,         &hero.outfit.worn[1].palette.index};
    *fields[random() % fields.size()] = garbage();
    hero.outfit.worn[random() % 3].gear = static_cast<std::uint16_t>(garbage());
    hero.outfit.dyes[random() % 3].palette.index = garbage();
    list.clear();
    refused += list.add(hero, {}) == Status::ok ? 0 : 1;
    std::ignore = gear_slice(pack, hero, "weapon", "tip");
    std::ignore = migrate(pack, hero, pack);
    face(pack, hero, Facing::left);
    advance(pack, hero, 70ms);
  }
  EXPECT_GT(refused, 500);
}

TEST_F(Dressing, TheIdOfAFailedSearchFailsWhereNoIdWouldClear) {
  const Pack pack = baked(project(R"(, "palettes": {"flash": {"overlay": "ffffffff"}})"));
  Character hero = dressed(pack);
  ASSERT_EQ(dye(pack, hero, {}, "flash"), Status::ok);
  EXPECT_EQ(dye(pack, hero, {}, pack.find<PaletteId>("flsah")), Status::unknown_name);
  EXPECT_EQ(dye(pack, hero, pack.find<RampId>("skin"), "flash"), Status::unknown_name);
  EXPECT_EQ(pack.name(dye_palette(pack, hero, {})), "flash");
  EXPECT_EQ(dye(pack, hero, {}, PaletteId{}), Status::ok);
  EXPECT_FALSE(dye_palette(pack, hero, {}));
}

}  // namespace
}  // namespace spritepipe::testing
