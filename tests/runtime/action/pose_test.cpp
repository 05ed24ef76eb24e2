#include <cmath>
#include <numbers>

#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

TEST_P(Dojo, BothFeetTouchAStep) {
  for (const int rise : {3, 9}) {
    load(
        R"("limbs": {"near": {"slots": "foot", "point": "foot_front"}, "far": {"slots": "legs", "point": "foot_back"}})");
    terrain.add_block({pixels(1, -9, 0), pixels(30, 9, rise)});
    fighters[me].body.position.h = rise * pixel;
    pass(100);
    EXPECT_EQ(h(), rise);
    EXPECT_EQ(pose("foot").offset.y, 0);
    EXPECT_EQ(pose("legs").offset.y, rise == 3 ? 3 : 0);
  }
}

TEST_P(Dojo, HandMeetsATargetInRangeAndClampsBeyond) {
  load(R"("limbs": {"hand": {"slots": "hand", "point": "hand", "follows": "target", "range": 5}})");
  for (const int times : {1, 10}) {
    intents[me] = {.target = pixels(6 + 3 * times, 0, 20 + 4 * times), .focus = Focus::reach};
    pass(20);
    EXPECT_TRUE((pose("hand").offset == Point{3, -4}));
    EXPECT_TRUE(pose("torso").offset == Point{});
  }
  EXPECT_EQ(place(), "0 0 0");
  EXPECT_EQ(spelled(hurt_box(*templates, fighters[me]).high), "5 4 30");
}

TEST_P(Dojo, AnUnsnappedFighterIsDrawnAtItsExactPosition) {
  load();
  fighters[me].body.position = {10 * pixel + 64, 0, 128};
  DrawList list(templates->pack());
  ASSERT_EQ(draw(list, *templates, fighters[me], {.scale = 3, .transform = {.angle = 90, .snap = false}}), Status::ok);
  ASSERT_EQ(list.styles().size(), 1U);
  const QuadStyle& style = list.styles()[0];
  EXPECT_EQ(style.pivot_x + style.shift_x, 30.75F);
  EXPECT_EQ(style.pivot_y + style.shift_y, -1.5F);
}

TEST(TileMap, HasTypeInformation) {
  const TileMap map;
  const Terrain* const volatile terrain = &map;
  EXPECT_EQ(dynamic_cast<const TileMap*>(terrain), &map);
}

// So many degrees clockwise from where the head looks.
Intent looking_at(int degrees, bool from_above) {
  const double angle = degrees * std::numbers::pi / 180;
  const auto ahead = static_cast<Fixed>(100'000 * std::cos(angle));
  const auto aside = static_cast<Fixed>(100'000 * std::sin(angle));
  return {.target = from_above ? Vec3{ahead, aside, 0} : Vec3{ahead, 0, 26 * pixel - aside}, .focus = Focus::look};
}

TEST_P(Dojo, LookAtVisitsEachAimFrameInOrderWithoutFlicker) {
  load(R"("look_at": {"slots": "head", "point": "head", "clip": "aim", "from": -90, "to": 90})");
  std::string changes;
  std::uint32_t shown = 0;
  for (int degrees = -120; degrees <= 120; ++degrees) {
    for (const int wobble : {0, -8}) {
      intents[me] = looking_at(degrees + wobble, from_above());
      pass(20);
      if (channel(2).playhead.step == shown) continue;
      shown = channel(2).playhead.step;
      changes += std::to_string(shown) + "@" + std::to_string(degrees) + " ";
    }
  }
  EXPECT_EQ(changes, "1@-62 2@-17 3@28 4@73 ");
  EXPECT_EQ(place(), "0 0 0");
}

TEST_P(Dojo, LookAtRotatesWithinItsLimits) {
  load(R"("look_at": {"slots": "head", "point": "head"})");
  for (const auto& [target, shown] : {std::pair{20, 20}, {24, 20}, {26, 26}, {100, 45}, {-100, -45}}) {
    intents[me] = looking_at(target, from_above());
    pass(20);
    EXPECT_NEAR(static_cast<std::int16_t>(pose("head").angle) * 360.0 / 65536, shown, 0.2);
  }
  intents[me] = {};
  pass(20);
  EXPECT_EQ(pose("head").angle, 0);
}

TEST_P(Dojo, RagdollComesToRestOnTheGroundTheSameWayEachTime) {
  for (const std::string pin : {"", R"(, "pinned_to": "trunk")"}) {
    std::vector<Fighter> results;
    for (const int length : {20, 200}) {
      load(R"("ragdoll": {"pieces": {"trunk": {"slots": "torso", "point": "waist"},
                                     "skull": {"slots": "head", "point": "head")" +
           pin + "}}}");
      tick = length;
      strike(me, pixels(-20, 0, 0), 100);
      pass(4000);
      results.push_back(fighters[me]);
    }
    pass(1000);
    EXPECT_TRUE(same_bytes(results[0], results[1]) && same_bytes(results[0], fighters[me]));
    const SlotPose trunk = pose("torso");
    const SlotPose skull = pose("head");
    EXPECT_EQ(trunk.joint.y + trunk.offset.y, -2);
    EXPECT_EQ(skull.joint.y + skull.offset.y, -2);
    EXPECT_GT(trunk.offset.x, 0);
    EXPECT_EQ(skull.offset.x - trunk.offset.x == 14, !pin.empty()) << skull.offset.x - trunk.offset.x;
  }
}

TEST_P(Dojo, CutsceneEasesBodyAndCameraThereAndBack) {
  const Vec3 usual = pixels(-100, 0, 0);
  const auto camera = [&] { return scene_camera(fighters[me], usual).x / 256.0; };
  const auto eased = [](int time) { return 3 * std::pow(time / 500.0, 2) - 2 * std::pow(time / 500.0, 3); };
  for (const int start : {0, 33, 90}) {
    load();
    fighters[me].body.position.x = start * pixel;
    intents[me].move = {127, 0};
    ASSERT_TRUE(begin_scene(*templates, fighters[me], {pixels(30, 0, 0), Facing::left, pixels(100, 0, 0), "a"}) ==
                Status::ok);
    while (now < 500) {
      ASSERT_NEAR(x(), start + (30 - start) * eased(now), 0.01);
      ASSERT_NEAR(camera(), -100 + 200 * eased(now), 0.02);
      ASSERT_TRUE(now != 260 || clip() == (start == 33 ? "walk" : "run"));
      pass(20);
    }
    EXPECT_EQ(until(880), "a");
    EXPECT_EQ(place() + ", " + spelled(scene_camera(fighters[me], usual)), "30 0 0, 100 0 0");
    for (until(900); now <= 1400; pass(20)) {
      ASSERT_NEAR(camera(), 100 - 200 * eased(now - 900), 0.02);
      ASSERT_NEAR(fighters[me].body.velocity.x / 256.0, 75 * eased(now - 900), 0.02);
    }
    EXPECT_EQ(camera(), -100);
  }
}

}  // namespace
}  // namespace spritepipe::testing
