#include <gtest/gtest.h>
#include <spritepipe/spritepipe.h>

#include <array>
#include <cstring>

#include "headless.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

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

  void list_hero() {
    const spp_placement placement{.x = 2, .y = 4, .id = 7};
    ok(spp_draw_list_clear(spp_, list_));
    ok(spp_draw_list_add_character(spp_, list_, &hero_, &placement, nullptr, 0));
  }

  std::string hero_as_text() {
    list_hero();
    model::Image picture(4, 4);
    const spp_image image{reinterpret_cast<spp_color*>(picture.pixels.data()), {4, 4}};
    ok(spp_soft_draw(spp_, list_, &image, nullptr));
    return art::text(picture);
  }

  std::string path_ = formats::text_of(repository_path("tests/golden/format-1.spak"));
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

TEST_F(CApi, DrawsThroughOpenGl) {
  const headless::Context context;
  const headless::Canvas canvas({4, 4});
  spp_gl_renderer renderer = 0;
  const auto loader = [](const char* name) { return reinterpret_cast<void*>(headless::Context::loader()(name)); };
  ok(spp_gl_renderer_create(spp_, loader, pack_, SPP_GL_ATLAS, &renderer));
  list_hero();
  const spp_gl_target target{.size = {4, 4}};
  ok(spp_gl_draw(spp_, renderer, list_, &target, nullptr, nullptr));
  model::Image picture(4, 4);
  picture.pixels = canvas.read();
  EXPECT_EQ(art::text(picture), "..../.ss./.sb./.b..");
  ok(spp_destroy(spp_, renderer));
}

}  // namespace
}  // namespace spritepipe::testing
