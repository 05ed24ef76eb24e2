#include <gtest/gtest.h>
#include <spritepipe/spritepipe.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#ifndef _WIN32  // The tests of OpenGL draw through EGL.
#include "headless.hpp"
#endif
#include "support/contains.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

#ifndef _WIN32
void* find_gl_function(const char* name) { return reinterpret_cast<void*>(headless::Context::loader()(name)); }
#endif

// On the golden pack, whose art tests/golden/README.md shows.
class CApi : public ::testing::Test {
 protected:
  CApi() {
    ok(spp_pack_load(spp_, path_.c_str(), nullptr, &pack_));
    ok(spp_draw_list_create(spp_, pack_, &list_));
    ok(spp_character_init(spp_, &hero_, pack_, find(SPP_BODY, "doll")));
  }
  ~CApi() override { spp_context_destroy(spp_); }

  void ok(spp_status status) { EXPECT_EQ(status, SPP_OK) << spp_error(spp_); }
  spp_id find(spp_kind kind, const char* name) { return spp_find(spp_, pack_, kind, name); }

  // For the calls that answer through their last argument.
  template <class Answer, class Function, class... Arguments>
  Answer ask(Function function, Arguments... arguments) {
    Answer answer{};
    ok(function(spp_, arguments..., &answer));
    return answer;
  }

  void list_hero() {
    const spp_placement placement{.x = 2, .y = 4, .id = 7};
    ok(spp_draw_list_clear(spp_, list_));
    ok(spp_draw_list_add_character(spp_, list_, &hero_, &placement, nullptr, 0));
  }

  std::string hero_as_text() {
    list_hero();
    return list_as_text();
  }

  std::string list_as_text(const spp_soft_hook* hook = nullptr) {
    model::Image picture(4, 4);
    const spp_image image{reinterpret_cast<spp_color*>(picture.pixels.data()), {4, 4}};
    ok(hook == nullptr ? spp_soft_draw(spp_, list_, &image, nullptr)
                       : spp_soft_draw_with_hook(spp_, list_, &image, nullptr, hook));
    return art::text(picture);
  }

  std::string path_ = text_of(repository_path("tests/golden/format-1.spak"));
  spp_context* spp_ = spp_context_create();
  spp_pack pack_ = 0;
  spp_draw_list list_ = 0;
  spp_character hero_{};
};

TEST_F(CApi, DressesDyesTurnsAndPicks) {
  EXPECT_EQ(hero_as_text(), "..../.ss./.sb./.b..");
  ok(spp_character_wear(spp_, &hero_, find(SPP_PART, "hat/red"), SPP_NONE));
  ok(spp_character_dye(spp_, &hero_, find(SPP_RAMP, "skin"), find(SPP_PALETTE, "skin/green")));
  ok(spp_character_face(spp_, &hero_, SPP_FACE_LEFT));
  EXPECT_EQ(hero_as_text(), "qrr./.gg./.bg./..b.");

  spp_picked picked{};
  ok(spp_draw_list_pick(spp_, list_, 1.5F, 0.5F, &picked));
  EXPECT_EQ(picked.id, 7U);
  EXPECT_EQ(picked.part, find(SPP_PART, "hat/red"));
}

TEST_F(CApi, PlaysAndReportsEvents) {
  ok(spp_character_play(spp_, &hero_, find(SPP_ANIMATION, "walk"), nullptr));
  std::array<spp_event, 4> events{};
  spp_advanced advanced{};
  ok(spp_character_advance(spp_, &hero_, 50'000, events.data(), 4, &advanced));
  spp_playback playback{};
  ok(spp_character_get_channel(spp_, &hero_, 0, &playback));
  EXPECT_EQ(playback.frame, 2U);
  EXPECT_EQ(advanced.events_written, 1U);
  EXPECT_EQ(events[0].id, find(SPP_EVENT, "step"));
}

TEST_F(CApi, APaletteMadeAtRunTimeShowsUntilItIsDestroyed) {
  const auto yellow = std::bit_cast<spp_color>(art::color('y'));
  spp_id palette = SPP_NONE;
  ok(spp_palette_create(spp_, pack_, SPP_NONE, &palette));
  ok(spp_palette_set_entry(spp_, pack_, palette, find(SPP_RAMP, "skin"), "face", &yellow));
  ok(spp_character_dye(spp_, &hero_, find(SPP_RAMP, "skin"), palette));
  EXPECT_EQ(hero_as_text(), "..../.yy./.yb./.b..");

  ok(spp_palette_destroy(spp_, pack_, palette));
  EXPECT_EQ(spp_palette_set_overlay(spp_, pack_, palette, &yellow), SPP_STALE_HANDLE);
}

TEST_F(CApi, AnUnknownNameFailsWhereItIsUsedAndIsNamed) {
  const spp_character before = hero_;
  EXPECT_EQ(spp_character_wear(spp_, &hero_, find(SPP_PART, "hat/rde"), SPP_NONE), SPP_UNKNOWN_NAME);
  expect_contains(spp_error(spp_), "hat/rde");
  EXPECT_EQ(std::memcmp(&before, &hero_, sizeof hero_), 0);
}

TEST_F(CApi, ABadHandleOrPointerIsAnErrorAndNoCrash) {
  spp_pack_info info{};
  spp_character zeroed{};
  EXPECT_NE(spp_get_pack(spp_, list_, &info), SPP_OK);
  EXPECT_EQ(spp_get_pack(spp_, pack_, nullptr), SPP_INVALID_ARGUMENT);
  EXPECT_EQ(spp_get_pack(nullptr, pack_, &info), SPP_INVALID_ARGUMENT);
  EXPECT_NE(spp_character_face(spp_, &zeroed, SPP_FACE_UP), SPP_OK);

  ok(spp_destroy(spp_, list_));
  EXPECT_EQ(spp_draw_list_clear(spp_, list_), SPP_STALE_HANDLE);
  ok(spp_destroy(spp_, pack_));
  EXPECT_EQ(spp_character_face(spp_, &hero_, SPP_FACE_UP), SPP_STALE_HANDLE);
}

TEST_F(CApi, RefusesWhatIsNoPack) {
  spp_pack other = 1;
  EXPECT_EQ(spp_pack_load(spp_, "nowhere.spak", nullptr, &other), SPP_CANNOT_READ);
  expect_contains(spp_error(spp_), "nowhere.spak");
  EXPECT_EQ(other, 0U);
  const std::string whole = read_text(path_);
  EXPECT_EQ(spp_pack_open(spp_, whole.data(), whole.size() - 1, nullptr, &other), SPP_DAMAGED_PACK);
}

TEST_F(CApi, AHistoryBringsAnOutfitBack) {
  const spp_track track{.objects = &hero_, .object_count = 1, .object_size = sizeof hero_};
  spp_history history = 0;
  ok(spp_history_create(spp_, &track, 1, nullptr, &history));
  ok(spp_character_wear(spp_, &hero_, find(SPP_PART, "hat/red"), SPP_NONE));
  ok(spp_history_record(spp_, history));
  ok(spp_history_seek(spp_, history, 0));
  EXPECT_EQ(hero_as_text(), "..../.ss./.sb./.b..");
}

TEST_F(CApi, AnswersFogQueries) {
  const spp_viewer viewer{.radius = 8, .softness = 0.5F};
  const spp_fog fog{.viewers = &viewer, .viewer_count = 1, .color = {0, 0, 0, 255}};
  float visibility = 0;
  ok(spp_fog_visibility(spp_, &fog, 6, 0, &visibility));
  EXPECT_FLOAT_EQ(visibility, 0.5F);
}

#ifndef _WIN32
TEST_F(CApi, DrawsThroughOpenGl) {
  const headless::Context context;
  const headless::Canvas canvas({4, 4});
  spp_gl_renderer renderer = 0;
  ok(spp_gl_renderer_create(spp_, find_gl_function, pack_, SPP_GL_ATLAS, &renderer));
  list_hero();
  const spp_gl_target target{.size = {4, 4}};
  ok(spp_gl_draw(spp_, renderer, list_, &target, nullptr, nullptr));
  model::Image picture(4, 4);
  picture.pixels = canvas.read();
  EXPECT_EQ(art::text(picture), "..../.ss./.sb./.b..");
  EXPECT_EQ(ask<spp_gl_statistics>(spp_gl_get_statistics, renderer).draw_calls, 1U);
  ok(spp_destroy(spp_, renderer));
}
#endif

TEST_F(CApi, DescribesThePack) {
  const spp_id doll = find(SPP_SPRITE, "doll");
  const spp_id legs = spp_find_in_sprite(spp_, pack_, doll, SPP_LAYER, "legs");
  const auto sprite = ask<spp_sprite_info>(spp_get_sprite, pack_, doll);
  EXPECT_EQ(std::tuple(sprite.canvas.width, sprite.pivot.y, sprite.frame_count, sprite.first_layer, sprite.clip_count),
            std::tuple(4, 4, 5U, legs, 3U));
  const auto clip = ask<spp_clip_info>(spp_get_clip, pack_, spp_find_in_sprite(spp_, pack_, doll, SPP_CLIP, "swing"));
  EXPECT_EQ(std::tuple(clip.length, clip.first_frame, clip.last_frame, clip.repeat), std::tuple(100'000, 3U, 4U, 1U));
  EXPECT_STREQ(clip.user_data.text, "phases: 1 1 0");
  EXPECT_EQ(ask<spp_layer_info>(spp_get_layer, pack_, legs).sprite, doll);
  EXPECT_EQ(ask<spp_microseconds>(spp_get_duration, pack_, doll, 1U), 50'000);
  EXPECT_STREQ(ask<spp_user_data>(spp_get_cel_data, pack_, legs, 2U).text, "event:step");
  EXPECT_EQ(ask<spp_slice_info>(spp_get_slice, pack_, doll, find(SPP_SLICE, "hand"), 4U, 1U).point.x, -2);
  EXPECT_EQ(ask<spp_body_info>(spp_get_body, pack_, find(SPP_BODY, "doll")).slots[2], find(SPP_SLOT, "hat"));
  EXPECT_EQ(ask<spp_part_info>(spp_get_part, pack_, find(SPP_PART, "hat/red")).slot, find(SPP_SLOT, "hat"));
  EXPECT_EQ(ask<std::uint32_t>(spp_count, pack_, spp_kind{SPP_SPRITE}), 4U);
  EXPECT_STREQ(ask<const char*>(spp_name, pack_, spp_kind{SPP_SPRITE}, doll), "doll");
  EXPECT_EQ(ask<spp_pack_info>(spp_get_pack, ask<spp_pack>(spp_pack_without_pixels, pack_)).texels, nullptr);
  EXPECT_GE(spp_version(), 10000U);
  EXPECT_STRNE(spp_status_text(SPP_FULL), spp_status_text(SPP_OK));
}

TEST_F(CApi, PlaysAndDrawsAPlainSprite) {
  const spp_id fan = find(SPP_SPRITE, "fan");
  spp_playhead playhead{};
  ok(spp_playhead_play(spp_, &playhead, pack_, ask<spp_sprite_info>(spp_get_sprite, pack_, fan).timeline, nullptr));
  ok(spp_playhead_seek(spp_, &playhead, 10'000));
  ok(spp_playhead_set_speed(spp_, &playhead, 2));
  ok(spp_playhead_advance(spp_, &playhead, spp_tick_delta(0, 25), nullptr, 0, nullptr));
  ok(spp_playhead_set_paused(spp_, &playhead, 1));
  const auto playback = ask<spp_playback>(spp_playhead_get, &playhead);
  EXPECT_EQ(std::tuple(playback.time, playback.frame, playback.paused), std::tuple(90'000, 1U, 1U));

  const spp_placement front{.x = 1, .y = 1, .depth = 2};
  const spp_placement behind{.x = 2, .y = 1, .depth = 1};
  ok(spp_draw_list_add_playhead(spp_, list_, &playhead, &front, nullptr));
  ok(spp_draw_list_add_sprite(spp_, list_, fan, 0, &behind, nullptr));
  ok(spp_draw_list_sort(spp_, list_));
  EXPECT_EQ(ask<std::uint32_t>(spp_draw_list_quads_before, list_, 2.0F), 2U);
  const auto data = ask<spp_draw_data>(spp_draw_list_get, list_);
  ASSERT_EQ(data.quad_count, 4U);
  EXPECT_EQ(std::pair(data.quads[0].x, data.quads[3].x), std::pair(1.0F, 0.0F));
}

TEST_F(CApi, SlotsAndChannelsAnswerForWhatWasSet) {
  const spp_id hat = find(SPP_SLOT, "hat");
  const spp_id flash = find(SPP_PALETTE, "flash");
  const auto slot = [&] {
    const auto info = ask<spp_slot_info>(spp_character_get_slot, &hero_, hat);
    return std::tuple(info.gear, info.shown, info.palette);
  };
  const spp_id red = find(SPP_PART, "hat/red");
  ok(spp_character_wear_set(spp_, &hero_, find(SPP_SET, "festive"), SPP_NONE));
  ok(spp_character_wear_cosmetic(spp_, &hero_, find(SPP_PART, "hat/blue")));
  ok(spp_character_recolor(spp_, &hero_, hat, flash));
  EXPECT_EQ(slot(), std::tuple(red, find(SPP_PART, "hat/blue"), flash));
  ok(spp_character_hide(spp_, &hero_, hat));
  ok(spp_character_migrate(spp_, &hero_, pack_));
  EXPECT_EQ(slot(), std::tuple(red, SPP_NONE, flash));
  ok(spp_character_clear_cosmetic(spp_, &hero_, hat));
  ok(spp_character_take_off(spp_, &hero_, hat));
  EXPECT_EQ(slot(), std::tuple(SPP_NONE, SPP_NONE, SPP_NONE));
  ok(spp_character_dye(spp_, &hero_, SPP_NONE, flash));
  EXPECT_EQ(ask<spp_id>(spp_character_get_dye, &hero_, SPP_NONE), flash);
  EXPECT_EQ(ask<spp_character_info>(spp_character_get, &hero_).facing, spp_facing{SPP_FACE_RIGHT});

  const spp_channel_options upper{.channel = 1, .slots = 0b110, .unanchored = 1};
  ok(spp_character_play(spp_, &hero_, find(SPP_ANIMATION, "swing"), &upper));
  ok(spp_character_seek(spp_, &hero_, 1, 40'000));
  ok(spp_character_set_speed(spp_, &hero_, 1, 0.5F));
  ok(spp_character_set_paused(spp_, &hero_, 1, 1));
  const auto playback = ask<spp_playback>(spp_character_get_channel, &hero_, 1U);
  EXPECT_EQ(std::tuple(playback.frame, playback.speed, playback.paused), std::tuple(4U, 0.5F, 1U));
  const spp_id hand = find(SPP_SLICE, "hand");
  EXPECT_EQ(ask<spp_slice_info>(spp_character_get_slice, &hero_, 1U, hand).point.x, 1);
  EXPECT_EQ(ask<spp_slice_info>(spp_character_get_gear_slice, &hero_, find(SPP_SLOT, "legs"), hand).point.x, -1);
  EXPECT_STREQ(ask<spp_user_data>(spp_character_get_cel_data, &hero_, find(SPP_SLOT, "legs")).text, "");
  ok(spp_character_stop(spp_, &hero_, 1));
  EXPECT_EQ(ask<spp_playback>(spp_character_get_channel, &hero_, 1U).clip, SPP_NONE);
}

TEST_F(CApi, PalettesReadBackAsTheyWereSet) {
  const spp_id skin = find(SPP_RAMP, "skin");
  spp_ramp_entry entry{};
  EXPECT_EQ(ask<std::uint32_t>(spp_get_ramp, pack_, skin, &entry, 1U), 1U);
  EXPECT_STREQ(entry.name, "face");

  const auto palette = ask<spp_id>(spp_palette_create, pack_, SPP_NONE);
  const spp_color chosen{1, 2, 3, 255};
  spp_swap swap{};
  ok(spp_palette_set_ramp(spp_, pack_, palette, skin, &chosen, 1));
  EXPECT_EQ(ask<spp_palette_info>(spp_get_palette, pack_, palette, &swap, 1U).swap_count, 1U);
  EXPECT_EQ(std::pair(swap.from_color.r, swap.to_color.b), std::pair(entry.color.r, chosen.b));
  ok(spp_palette_set_swaps(spp_, pack_, palette, nullptr, 0));
  EXPECT_EQ(ask<spp_palette_info>(spp_get_palette, pack_, palette, &swap, 1U).swap_count, 0U);
}

TEST_F(CApi, RewindsAllButWhatIsExempt) {
  std::array<std::int32_t, 2> state{};
  const spp_track track{.objects = state.data(), .object_count = 2, .object_size = 4};
  const auto history = ask<spp_history>(spp_history_create, &track, 1U, nullptr);
  ok(spp_history_set_exempt(spp_, history, &state[1], 4, 1));
  for (int tick = 1; tick <= 3; ++tick) {
    state.fill(tick);
    ok(spp_history_record(spp_, history));
  }
  EXPECT_LT(ask<spp_rewind_info>(spp_history_rewind, history, 1U, nullptr).audio_rate, 0);
  EXPECT_EQ(state, (std::array{2, 3}));
  EXPECT_EQ(ask<spp_history_info>(spp_history_get, history).newest, 3U);
  ok(spp_history_restart(spp_, history));
  EXPECT_EQ(ask<spp_history_info>(spp_history_get, history).newest, 0U);
}

TEST_F(CApi, FogIsRememberedAndDrawnAlikeOnTheCpuAndThroughOpenGl) {
  std::uint8_t cell = 0;
  const spp_viewer viewer{.x = 0.5F, .y = 0.5F, .radius = 2};
  spp_fog fog{&viewer, nullptr, {&cell, {1, 1}, 0, 0, 1, 0.5F}, 1, 0, {0, 0, 0, 255}};
  ok(spp_fog_remember(spp_, &fog));
  EXPECT_EQ(cell, 255);
  EXPECT_EQ(ask<float>(spp_fog_opacity, &fog, 3.5F, 0.5F), 1);
  std::vector<Color> pixels(4, white);
  const spp_image image{reinterpret_cast<spp_color*>(pixels.data()), {4, 1}};
  ok(spp_soft_draw_fog(spp_, &fog, &image, nullptr));
  EXPECT_EQ(std::pair(pixels[0], pixels[3]), std::pair(white, Color{0, 0, 0, 255}));

#ifndef _WIN32
  const headless::Context context;
  const headless::Canvas canvas({4, 1});
  const spp_gl_target target{.size = {4, 1}};
  canvas.clear(white);
  const auto fogger = ask<spp_gl_fog_renderer>(spp_gl_fog_renderer_create, find_gl_function, nullptr);
  ok(spp_gl_draw_fog(spp_, fogger, &fog, &target, nullptr));
  EXPECT_EQ(canvas.read(), pixels);
  const auto blurrer = ask<spp_gl_effect_renderer>(spp_gl_effect_renderer_create, find_gl_function);
  const spp_gl_effects blur{.blur = 1};
  ok(spp_gl_draw_effects(spp_, blurrer, &blur, &target));
  EXPECT_GT(canvas.read()[3].r, 0);
  for (const spp_handle renderer : {fogger, blurrer}) ok(spp_gl_abandon(spp_, renderer));
#endif
}

TEST_F(CApi, AStyleHoldsUntilTheListIsCleared) {
  const spp_style upside_down{.scaled = 1, .scale_x = 1, .scale_y = -1, .cropped = 1, .crop = {-9, -2, 18, 2}};
  const spp_placement top{.x = 2};
  ok(spp_draw_list_set_style(spp_, list_, &upside_down));
  ok(spp_draw_list_add_character(spp_, list_, &hero_, &top, nullptr, 0));
  EXPECT_EQ(list_as_text(), ".b../.sb./..../....");
  EXPECT_EQ(std::bit_cast<Rect>(ask<spp_rect>(spp_draw_list_last_bounds, list_)), (Rect{1, 0, 2, 2}));
  const spp_quad_style* styles = nullptr;
  ASSERT_EQ(ask<uint32_t>(spp_draw_list_get_styles, list_, &styles), 1U);
  EXPECT_EQ(styles->matrix[3], -1);
  EXPECT_EQ(hero_as_text(), "..../.ss./.sb./.b..");

  for (const spp_style& senseless : {spp_style{.angle = NAN}, spp_style{.blend = 256}}) {
    EXPECT_EQ(spp_draw_list_set_style(spp_, list_, &senseless), SPP_INVALID_ARGUMENT);
  }
}

TEST_F(CApi, ACrowdAdvancesAsItsMembersDo) {
  ok(spp_character_play(spp_, &hero_, find(SPP_ANIMATION, "walk"), nullptr));
  std::vector<spp_character> crowd(300, hero_);
  ok(spp_character_seek(spp_, &crowd[299], 0, 40'000));
  std::vector<spp_character> singly = crowd;
  std::array<spp_event, 4> events{};
  std::array<uint32_t, 4> owners{};
  const auto all =
      ask<spp_advanced>(spp_characters_advance, crowd.data(), 300, 20'000, events.data(), owners.data(), 4);
  for (spp_character& one : singly) ok(spp_character_advance(spp_, &one, 20'000, nullptr, 0, nullptr));
  EXPECT_EQ(all.events_written, 1U);
  EXPECT_EQ(owners[0], 299U);
  EXPECT_EQ(std::memcmp(crowd.data(), singly.data(), crowd.size() * sizeof(spp_character)), 0);
  EXPECT_EQ(ask<spp_channel_info>(spp_character_get_channel_info, &crowd[299], 0).step_end, 150'000);
  ok(spp_characters_advance(spp_, nullptr, 0, 1, nullptr, nullptr, 0, nullptr));
}

TEST_F(CApi, ACrowdIsAddedWithItsStylesAndCulledAndOneFailureStopsNobodyElse) {
  const std::array<spp_character, 4> crowd{hero_, {}, hero_, hero_};
  const std::array<spp_placement, 4> places{{{.x = 1, .y = 4, .id = 1}, {}, {.x = 2, .y = 4, .id = 2}, {.x = 900}}};
  const std::array<spp_style, 4> styles{{{}, {}, {.flash = std::bit_cast<spp_color>(art::color('f'))}, {}}};
  const spp_size size{4, 4};
  ok(spp_draw_list_cull(spp_, list_, nullptr, &size));
  EXPECT_EQ(spp_draw_list_add_characters(spp_, list_, crowd.data(), places.data(), styles.data(), 4), SPP_STALE_HANDLE);
  expect_contains(spp_error(spp_), "character 1: ");
  EXPECT_EQ(list_as_text(), "..../sff./sff./bf..");
  EXPECT_EQ(ask<spp_draw_data>(spp_draw_list_get, list_).quad_count, 4U);

  std::array<spp_picked, 2> hits{};
  EXPECT_EQ(ask<uint32_t>(spp_draw_list_pick_all, list_, 1.5F, 1.5F, hits.data(), 2), 2U);
  EXPECT_EQ(std::pair(hits[0].id, hits[1].id), std::pair(2U, 1U));
}

TEST_F(CApi, AHookShadesButCannotChangeItsList) {
  const spp_style custom{.custom = 'h'};
  const spp_placement feet{.x = 2, .y = 4};
  ok(spp_draw_list_set_style(spp_, list_, &custom));
  ok(spp_draw_list_add_character(spp_, list_, &hero_, &feet, nullptr, 0));
  std::pair self(spp_, list_);
  const auto shade = [](void* user, spp_fragment* fragment) {
    const auto [context, list] = *static_cast<std::pair<spp_context*, spp_draw_list>*>(user);
    EXPECT_EQ(spp_draw_list_clear(context, list), SPP_INVALID_ARGUMENT);
    if (fragment->x < 0) fragment->color = std::bit_cast<spp_color>(art::color(static_cast<char>(fragment->custom)));
  };
  const spp_soft_hook hook{shade, &self};
  EXPECT_EQ(list_as_text(&hook), "..../.hs./.hb./.h..");

#ifndef _WIN32
  const headless::Context context;
  const headless::Canvas canvas({4, 4});
  spp_gl_renderer renderer = 0;
  const char* const source = "vec4 shade(vec4 color, vec2 position, vec2 world, float custom) { return vec4(1); }";
  EXPECT_NE(ask<uint32_t>(spp_gl_renderer_create_with_hook, find_gl_function, pack_, SPP_GL_ATLAS, source, &renderer),
            0U);
  const spp_gl_target target{{4, 4}};
  ok(spp_gl_draw(spp_, renderer, list_, &target, nullptr, nullptr));
  EXPECT_EQ(canvas.read()[5], white);
  ok(spp_gl_reset_statistics(spp_, renderer));
  EXPECT_EQ(ask<spp_gl_statistics>(spp_gl_get_statistics, renderer).quads, 0U);
  ok(spp_destroy(spp_, renderer));
#endif
}

TEST_F(CApi, DrawsANineSlice) {
  model::Sprite sprite = art::sprite("panel", {"abc/def/ghi"});
  sprite.slices = {{"frame", {{0, {0, 0, 3, 3}, Rect{1, 1, 1, 1}}}}};
  const std::vector<std::byte> bytes = bake::bake_sprites({sprite}, {}).write();
  pack_ = ask<spp_pack>(spp_pack_open, bytes.data(), bytes.size(), nullptr);
  list_ = ask<spp_draw_list>(spp_draw_list_create, pack_);
  const spp_size size{4, 4};
  ok(spp_draw_list_add_nine_slice(spp_, list_, 0, 0, find(SPP_SLICE, "frame"), &size, nullptr, nullptr));
  EXPECT_EQ(list_as_text(), "abbc/deef/deef/ghhi");
  const spp_size tiny{1, 1};
  EXPECT_EQ(spp_draw_list_add_nine_slice(spp_, list_, 0, 0, 0, &tiny, nullptr, nullptr), SPP_INVALID_ARGUMENT);
}

TEST_F(CApi, JoinsAnAddOn) {
  const std::string path = text_of(repository_path("tests/golden/format-1-add-on.spak"));
  pack_ = ask<spp_pack>(spp_pack_with_add_on, pack_, ask<spp_pack>(spp_pack_load, path.c_str(), nullptr));
  list_ = ask<spp_draw_list>(spp_draw_list_create, pack_);
  ok(spp_character_migrate(spp_, &hero_, pack_));
  ok(spp_character_wear(spp_, &hero_, find(SPP_PART, "hat/crown"), SPP_NONE));
  EXPECT_EQ(hero_as_text(), "k..k/.ss./.sb./.b..");
}

TEST_F(CApi, AnswersAboutClipsAndFogGrids) {
  const auto faced = ask<spp_faced_clip>(spp_get_faced_clip, pack_, 0, find(SPP_ANIMATION, "walk"), SPP_FACE_LEFT);
  EXPECT_TRUE(faced.mirrored);
  spp_playhead playhead{};
  ok(spp_playhead_play(spp_, &playhead, pack_, faced.clip, nullptr));
  EXPECT_EQ(ask<spp_microseconds>(spp_playhead_get_step_end, &playhead), 50'000);

  const spp_fog_grid_desc desc{.width = 6, .columns = 3, .rows = 2, .plane = SPP_FOG_VERTICAL};
  const auto grid = ask<spp_fog_grid>(spp_fog_make_grid, &desc);
  EXPECT_EQ(std::tuple(grid.vertex_count, grid.index_count, grid.size[0], grid.desc.length),
            std::tuple(12U, 36U, 6, 1));
  EXPECT_EQ(grid.vertices[3].position[0], 3);
  const spp_viewer viewer{0, 0, 8, 0.25F};
  const spp_fog fog{.viewers = &viewer, .viewer_count = 1};
  EXPECT_EQ(ask<float>(spp_fog_narrowest_fade, &fog), 2);
}

}  // namespace
}  // namespace spritepipe::testing
