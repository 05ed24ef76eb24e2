#include <algorithm>
#include <array>
#include <cstring>

#include "dojo.hpp"
#include "spritepipe/spritepipe.h"

namespace spritepipe::testing {
namespace {

class FightersInC : public ::testing::Test {
 public:
  void SetUp() override {
    arena = arena_of("");
    const spp_spawn second{1, 0, {20 * SPP_PIXEL, 0, 0}, SPP_FACE_LEFT};
    ASSERT_EQ(spp_fighter_init(context, &fighters[0], arena, "me", nullptr), SPP_OK);
    ASSERT_EQ(spp_fighter_init(context, &fighters[1], arena, "base", &second), SPP_OK);
  }
  void TearDown() override { spp_context_destroy(context); }

  spp_arena arena_of(const std::string& more) {
    Diagnostics diagnostics;
    const std::vector<std::byte> bytes = dummy_pack(more + R"("me": {"extends": "base", "states": {"armed": {}},
        "sets": {"base": {"climb": "climb", "hang": "hang"}},
        "bindings": {"armed": {"attack": "throw"}}, "actions": {"throw": {"clip": "swing", "hit": {"missile": {}}}}})",
                                                    diagnostics);
    spp_arena made = 0;
    EXPECT_EQ(spp_pack_open(context, bytes.data(), bytes.size(), nullptr, &pack), SPP_OK);
    EXPECT_EQ(spp_arena_create(context, pack, SPP_VIEW_SIDE, &made), SPP_OK);
    return made;
  }
  spp_status pass(spp_microseconds milliseconds, const spp_terrain* terrain = nullptr, const spp_blow* blow = nullptr) {
    const spp_tick tick{milliseconds * 1000,      fighters.data(), intents.data(), blow, terrain, 2,
                        blow != nullptr ? 1U : 0U};
    return spp_arena_step(context, arena, &tick, &report);
  }
  spp_fighter_info info(std::size_t who = 0) {
    spp_fighter_info given{};
    EXPECT_EQ(spp_fighter_get(context, &fighters[who], arena, &given), SPP_OK);
    return given;
  }

  spp_context* context = spp_context_create();
  spp_pack pack = 0;
  spp_arena arena = 0;
  std::array<spp_fighter, 2> fighters{};
  std::array<spp_intent, 2> intents{};
  spp_tick_report report{};
};

TEST_F(FightersInC, SwingHitsReportsAndIsDrawn) {
  ASSERT_EQ(spp_arena_input(context, arena, "attack", &intents[0].pressed), SPP_OK);
  ASSERT_EQ(pass(200), SPP_OK);
  EXPECT_EQ(fighters[1].health, 90);
  EXPECT_STREQ(info(1).action, "flinch");
  EXPECT_TRUE(info().phase == SPP_PHASE_ACTIVE && info().hit_stopped == 1 && info(1).hurt_box.low.x == 15 * SPP_PIXEL);
  ASSERT_TRUE(report.event_count > 0 && report.cue_count == 3 && report.hit_area_count == 1);
  EXPECT_STREQ(report.events[0].name, "swing");
  EXPECT_STREQ(report.cues[0].channel, "sound");
  EXPECT_EQ(report.hit_areas[0].box.high.x, 25 * SPP_PIXEL);

  spp_draw_list list = 0;
  spp_draw_data data{};
  spp_draw_list_create(context, pack, &list);
  ASSERT_EQ(spp_character_take_off(context, &fighters[1].character, 0), SPP_OK);
  ASSERT_EQ(spp_draw_list_add_fighter(context, list, &fighters[1], arena, nullptr), SPP_OK);
  spp_draw_list_get(context, list, &data);
  ASSERT_EQ(data.quad_count, 4U);
  EXPECT_EQ(data.quads[0].x, 19);
}

TEST_F(FightersInC, StatesMissilesBlowsScenesAndMigration) {
  fighters[1].position.x = 200 * SPP_PIXEL;
  spp_fighter_set_state(context, &fighters[0], arena, "armed", 1);
  spp_arena_input(context, arena, "attack", &intents[0].pressed);
  const spp_blow trap{.victim = 1, .damage = 7};
  ASSERT_EQ(pass(300, nullptr, &trap), SPP_OK);
  spp_vec3 position{};
  spp_vec3 velocity{};
  EXPECT_EQ(spp_fighter_get_missile(context, &fighters[0], arena, 0, &position, &velocity), SPP_OK);
  EXPECT_EQ(velocity.x, 240 * SPP_PIXEL);
  EXPECT_EQ(spp_fighter_get_missile(context, &fighters[0], arena, 1, &position, &velocity), SPP_INVALID_ARGUMENT);
  EXPECT_EQ(fighters[1].health, 93);

  const spp_mark mark{{-9 * SPP_PIXEL, 0, 0}, {77, 0, 0}, SPP_FACE_LEFT, SPP_NONE};
  ASSERT_EQ(spp_fighter_begin_scene(context, &fighters[0], arena, &mark), SPP_OK);
  pass(600);
  spp_fighter_scene_camera(context, &fighters[0], arena, &position);
  EXPECT_TRUE(position.x == 77 && fighters[0].position.x == mark.position.x &&
              info().condition == SPP_CONDITION_SCRIPTED);
  spp_fighter_end_scene(context, &fighters[0], arena);
  EXPECT_TRUE(info().condition == SPP_CONDITION_FREE);

  const spp_arena rebuilt = arena_of(R"("new": {"extends": "base"}, )");
  spp_bool armed = 0;
  EXPECT_EQ(spp_fighter_get_state(context, &fighters[0], rebuilt, "armed", &armed), SPP_STALE_HANDLE);
  ASSERT_EQ(spp_fighter_migrate(context, &fighters[0], arena, rebuilt), SPP_OK);
  spp_fighter_get_state(context, &fighters[0], rebuilt, "armed", &armed);
  EXPECT_EQ(armed, 1U);
}

TEST_F(FightersInC, TerrainIsAMapOrTheGamesOwn) {
  const std::array rows{"    ", "    ", "    ", "    "};
  const spp_hold hold{{26 * SPP_PIXEL, 0, -10 * SPP_PIXEL}, SPP_FACE_RIGHT};
  ASSERT_EQ(spp_arena_set_map(context, arena, 16, rows.data(), 4, &hold, 1), SPP_OK);
  fighters[0].position.x = 20 * SPP_PIXEL;
  pass(1000);
  EXPECT_TRUE(info().stance == SPP_STANCE_LEDGE);
  EXPECT_EQ(fighters[1].position.h, -64 * SPP_PIXEL);

  spp_terrain rails{.user = this};
  EXPECT_EQ(pass(20, &rails), SPP_INVALID_ARGUMENT);
  rails.sweep = [](void* user, const spp_box*, uint32_t axis, int32_t distance, spp_bool) {
    EXPECT_EQ(static_cast<FightersInC*>(user)->pass(20), SPP_INVALID_ARGUMENT);
    return axis == 0 ? 2 * distance : 0;
  };
  intents[1].move_x = 127;
  ASSERT_EQ(pass(1000, &rails), SPP_OK);
  EXPECT_EQ(fighters[1].position.x, 95 * SPP_PIXEL);
}

TEST_F(FightersInC, BadCallsSayWhyAndChangeNothing) {
  const auto before = fighters;
  EXPECT_EQ(spp_fighter_init(context, &fighters[0], arena, "nobody", nullptr), SPP_UNKNOWN_NAME);
  EXPECT_EQ(spp_arena_input(context, arena, "fly", &intents[0].held), SPP_UNKNOWN_NAME);
  EXPECT_EQ(spp_fighter_set_state(context, &fighters[0], arena, "asleep", 1), SPP_UNKNOWN_NAME);
  EXPECT_STREQ(spp_error(context), "spp_fighter_set_state: the fighter has no state \"asleep\"");
  EXPECT_EQ(spp_fighter_end_scene(context, nullptr, arena), SPP_INVALID_ARGUMENT);
  EXPECT_EQ(spp_fighter_end_scene(context, &fighters[0], pack), SPP_INVALID_ARGUMENT);
  EXPECT_EQ(spp_arena_step(context, arena, nullptr, nullptr), SPP_INVALID_ARGUMENT);
  EXPECT_EQ(pass(-1), SPP_INVALID_ARGUMENT);
  intents[1].focus = 9;
  EXPECT_EQ(pass(20), SPP_INVALID_ARGUMENT);
  EXPECT_EQ(std::memcmp(&before, &fighters, sizeof fighters), 0);
  fighters[1] = {};
  EXPECT_EQ(pass(20), SPP_STALE_HANDLE);
}

TEST_F(FightersInC, TheMapTakesThingsOffItsGridAndAnswersQuestions) {
  const std::array rows{"    ", "    "};
  const spp_hold hold{{5 * SPP_PIXEL, 0, 0}, SPP_FACE_LEFT};
  const spp_box block{{20 * SPP_PIXEL, -9999, -9999}, {30 * SPP_PIXEL, 9999, 0}};
  const spp_ladder ladder{{6 * SPP_PIXEL, 0, -32 * SPP_PIXEL}, {6 * SPP_PIXEL, 0, 0}};
  ASSERT_EQ(spp_arena_set_map(context, arena, 16, rows.data(), 2, &hold, 1), SPP_OK);
  ASSERT_EQ(spp_arena_add_block(context, arena, &block), SPP_OK);
  ASSERT_EQ(spp_arena_add_ladder(context, arena, &ladder), SPP_OK);

  spp_body crate{.velocity = {100 * SPP_PIXEL, 0, 0}, .size = {4 * SPP_PIXEL, 4 * SPP_PIXEL, 4 * SPP_PIXEL}};
  ASSERT_EQ(spp_arena_place(context, arena, 0, 1, &crate.position), SPP_OK);
  EXPECT_EQ(crate.position.h, -32 * SPP_PIXEL);
  spp_moved moved{};
  ASSERT_EQ(spp_arena_move(context, arena, nullptr, &crate, 500'000, 0, nullptr, &moved), SPP_OK);
  EXPECT_TRUE(moved.blocked);
  EXPECT_EQ(crate.position.x, 18 * SPP_PIXEL);

  const spp_box area{{0, -9, -9 * SPP_PIXEL}, {9 * SPP_PIXEL, 9, 9}};
  std::int32_t allowed = 0;
  ASSERT_EQ(spp_arena_sweep(context, arena, &area, SPP_AXIS_X, 99 * SPP_PIXEL, 0, &allowed), SPP_OK);
  EXPECT_EQ(allowed, 11 * SPP_PIXEL);
  spp_bool found = 0;
  spp_ladder climbed{};
  ASSERT_EQ(spp_arena_find_ladder(context, arena, &area, &climbed, &found), SPP_OK);
  EXPECT_TRUE(found && climbed.foot.x == ladder.foot.x);
  spp_hold held{};
  ASSERT_EQ(spp_arena_find_hold(context, arena, &area, &area.low, &held, &found), SPP_OK);
  EXPECT_TRUE(found && held.facing == SPP_FACE_LEFT);
}

TEST_F(FightersInC, SteersAndTellsItsBodyPosesAndTemplates) {
  ASSERT_EQ(spp_intent_steer(context, &intents[0], -1, 0, 0.2F), SPP_OK);
  ASSERT_EQ(spp_intent_head_for(context, &intents[1], &fighters[0].position, &fighters[1].position), SPP_OK);
  EXPECT_EQ(std::pair(intents[0].move_x, intents[1].move_x), (std::pair<std::int8_t, std::int8_t>(-127, 127)));

  spp_body body{};
  ASSERT_EQ(spp_fighter_get_body(context, &fighters[1], arena, &body), SPP_OK);
  EXPECT_EQ(body.size.h, 30 * SPP_PIXEL);
  body.size.h = 9 * SPP_PIXEL;
  body.position.x = 7;
  ASSERT_EQ(spp_fighter_set_body(context, &fighters[1], arena, &body), SPP_OK);
  ASSERT_EQ(spp_fighter_get_body(context, &fighters[1], arena, &body), SPP_OK);
  EXPECT_EQ(std::pair(body.size.h, fighters[1].position.x), std::pair(9 * SPP_PIXEL, 7));

  std::array<spp_slot_pose, SPP_MAX_SLOTS> poses{};
  poses.back().angle = 1;
  ASSERT_EQ(spp_fighter_get_slot_poses(context, &fighters[0], arena, poses.data()), SPP_OK);
  EXPECT_EQ(poses.back().angle, 0);
  const char* name = nullptr;
  ASSERT_EQ(spp_fighter_get_buffered(context, &fighters[0], arena, 0, &name), SPP_OK);
  EXPECT_STREQ(name, "");
  std::vector<std::string> names;
  while (spp_arena_template_name(context, arena, static_cast<std::uint32_t>(names.size()), &name) == SPP_OK &&
         name != nullptr) {
    names.emplace_back(name);
  }
  EXPECT_EQ(std::count(names.begin(), names.end(), "me"), 1);
}

TEST_F(FightersInC, TheGameSetsStatsAndHasASayInEachHit) {
  spp_stats stats{};
  ASSERT_EQ(spp_fighter_get_stats(context, &fighters[0], arena, &stats), SPP_OK);
  stats.damage *= 2;
  std::array<std::uint64_t, 2> sums{};
  spp_fighter_checksum(context, fighters.data(), 2, arena, &sums[0]);
  ASSERT_EQ(spp_fighter_set_stats(context, &fighters[0], arena, &stats), SPP_OK);
  spp_fighter_checksum(context, fighters.data(), 2, arena, &sums[1]);
  EXPECT_NE(sums[0], sums[1]);

  spp_arena_input(context, arena, "attack", &intents[0].pressed);
  const spp_tick tick{300'000, fighters.data(), intents.data(), nullptr, nullptr, 2, 0};
  spp_strike* strikes = nullptr;
  std::uint32_t count = 0;
  ASSERT_EQ(spp_arena_begin_step(context, arena, &tick), SPP_OK);
  ASSERT_EQ(spp_arena_next_strikes(context, arena, &strikes, &count, &report), SPP_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_STREQ(strikes->attack, "swing");
  strikes->damage += 5;
  strikes->flinches = 0;
  ASSERT_EQ(spp_arena_next_strikes(context, arena, &strikes, &count, &report), SPP_OK);
  EXPECT_EQ(count, 0U);
  EXPECT_EQ(fighters[1].health, 75);
  EXPECT_STREQ(info(1).action, "");
  spp_vec3 position{1, 1, 1};
  EXPECT_EQ(spp_arena_event_position(context, arena, 0, &position), SPP_OK);
  EXPECT_EQ(position.x, 0);
  EXPECT_EQ(spp_arena_next_strikes(context, arena, &strikes, &count, &report), SPP_INVALID_ARGUMENT);
}

TEST_F(FightersInC, AnAiThinksAndAMissileHasAKind) {
  arena = arena_of(R"("brute": {"extends": "base", "ai": {}}, )");
  const spp_spawn second{1, 0, {90 * SPP_PIXEL, 0, 0}, SPP_FACE_LEFT};
  spp_fighter_init(context, &fighters[0], arena, "me", nullptr);
  spp_fighter_init(context, &fighters[1], arena, "brute", &second);
  spp_arena_input(context, arena, "attack", &intents[0].pressed);
  const spp_tick tick{20'000, fighters.data(), nullptr, nullptr, nullptr, 2, 0};
  ASSERT_EQ(spp_arena_think(context, arena, &tick, 7, intents.data()), SPP_OK);
  EXPECT_EQ(intents[1].move_x, -127);

  spp_fighter_set_state(context, &fighters[0], arena, "armed", 1);
  EXPECT_EQ(spp_fighter_replace_clip(context, &fighters[0], arena, 0, 1), SPP_OK);
  EXPECT_NE(spp_fighter_replace_clip(context, &fighters[0], arena, 0, 9999), SPP_OK);
  pass(240);
  const char* kind = nullptr;
  ASSERT_EQ(spp_fighter_missile_kind(context, &fighters[0], arena, 0, &kind), SPP_OK);
  EXPECT_STREQ(kind, "throw");
  EXPECT_EQ(spp_character_advance_channel(context, &fighters[0].character, 3, 1000, nullptr, 0, nullptr), SPP_OK);
}

TEST_F(FightersInC, AFighterIsSavedAsTextAndTellsWhatWasDropped) {
  std::array<char, 256> text{};
  std::uint32_t count = 0;
  ASSERT_EQ(spp_fighter_write(context, &fighters[1], arena, text.data(), text.size(), &count), SPP_OK);
  const std::string with_hat = std::string(text.data(), count) + ";hat/gone";
  const char* dropped = nullptr;
  ASSERT_EQ(spp_fighter_read(context, &fighters[0], arena, with_hat.c_str(), &dropped, 1, &count), SPP_OK);
  EXPECT_EQ(fighters[0].position.x, 20 * SPP_PIXEL);
  EXPECT_EQ(count, 1U);
  EXPECT_STREQ(dropped, "hat/gone");
  EXPECT_EQ(spp_fighter_read(context, &fighters[0], arena, "ogre", nullptr, 0, &count), SPP_UNKNOWN_NAME);
}

}  // namespace
}  // namespace spritepipe::testing
