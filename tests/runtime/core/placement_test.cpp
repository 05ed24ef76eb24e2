// Transforms, effects, crops, culling and bounds, against pictures that were worked out from their descriptions.

#include <algorithm>
#include <cmath>
#include <random>

#include "spritepipe/soft.hpp"
#include "support/hero.hpp"

namespace spritepipe::testing {
namespace {

constexpr SpriteId only_sprite{0};

std::string placed(const std::string& picture, const Placement& placement, Size size, const Camera& camera = {}) {
  DrawList list(art::baked({art::sprite("thing", {picture})}));
  EXPECT_EQ(list.add(only_sprite, 0, placement), Status::ok);
  return art::text(art::drawn(list, size, camera));
}

TEST(Transform, TurnsClockwiseAboutThePivot) {
  const auto turned = [](float angle) { return placed("ab/cd", {.x = 2, .y = 2, .transform = {angle}}, {4, 4}); };
  EXPECT_EQ(turned(90), "..../..ca/..db/....");
  EXPECT_EQ(turned(180), "..../..../.dc./.ba.");
  EXPECT_EQ(turned(-90), "..../bd../ac../....");
  EXPECT_EQ(turned(360 * 4000 + 90), turned(90));
}

TEST(Transform, ScalesComeBeforeTheTurnAndMultiplyThePlacementsOwn) {
  EXPECT_EQ(placed("ab", {.y = 2, .transform = {.angle = 90, .scale_x = 2}}, {2, 4}), "a./a./b./b.");
  EXPECT_EQ(placed("ab", {.x = 1, .y = 2, .scale = 2, .transform = {.scale_x = 0.5F}}, {3, 2}), "ab./ab.");
}

TEST(Transform, AFlipLeavesOddAndEvenWidthsInPlace) {
  EXPECT_EQ(placed("abc", {.x = 1, .y = 1, .transform = {.scale_x = -1}}, {3, 1}), "cba");
  EXPECT_EQ(placed("abcd", {.x = 2, .y = 1, .transform = {.scale_x = -1}}, {4, 1}), "dcba");
  EXPECT_EQ(placed("ab/cd", {.x = 1, .transform = {.scale_y = -1}}, {2, 2}), "cd/ab");
}

TEST(Transform, AScaleOfZeroDrawsNothing) {
  EXPECT_EQ(placed("ab", {.x = 1, .y = 1, .transform = {.scale_y = 0}}, {2, 1}), "..");
}

TEST(Transform, AnUnsnappedPositionMovesByTargetPixels) {
  const auto at = [](float x, bool snap) {
    return placed("ab", {.x = x, .y = 1, .transform = {.snap = snap}}, {10, 1}, {.zoom = 4});
  };
  EXPECT_EQ(at(1.25F, false), ".aaaabbbb.");
  EXPECT_EQ(at(1.25F, true), "aaaabbbb..");
}

TEST(Transform, QuadsStandUprightForRenderersThatKnowNoStyles) {
  DrawList list(art::baked({art::sprite("thing", {"ab"})}));
  list.add(only_sprite, 0, {.x = 5, .y = 3, .depth = 1, .transform = {.angle = 90}});
  list.add(only_sprite, 0, {.x = 5, .y = 3});
  list.sort();
  EXPECT_TRUE(std::ranges::equal(std::as_bytes(list.quads().first(1)), std::as_bytes(list.quads().last(1))));
  ASSERT_EQ(list.styles().size(), 1U);
  EXPECT_EQ(list.styles()[0].first_quad, 1U);
  EXPECT_EQ(list.styles()[0].matrix, (std::array<float, 4>{0, 1, -1, 0}));
}

TEST(Transform, SenselessNumbersAddNothing) {
  DrawList list(art::baked({art::sprite("thing", {"ab"})}));
  for (const Placement& placement :
       {Placement{.transform = {.angle = NAN}}, Placement{.transform = {.scale_x = INFINITY}},
        Placement{.blend = static_cast<BlendMode>(9)}, Placement{.effects = {.dissolve = NAN}},
        Placement{.effects = {.shadow = {white, NAN}}}, Placement{.crop = Rect{0, 0, -1, 1}}}) {
    EXPECT_EQ(list.add(only_sprite, 0, placement), Status::invalid_argument);
  }
  EXPECT_TRUE(list.quads().empty());
}

// Two layers of one colour each, the upper one covering the lower, over a backdrop.
Color blended_over(Color backdrop, const Placement& placement) {
  model::Image lower(1, 1);
  model::Image upper(1, 1);
  lower.at(0, 0) = white;
  upper.at(0, 0) = {200, 100, 0, 255};
  model::Sprite sprite = art::sprite("thing", lower);
  sprite.layers.push_back({"upper", {{.image = std::make_shared<model::Image>(upper)}}});
  DrawList list(art::baked({sprite}));
  EXPECT_EQ(list.add(only_sprite, 0, placement), Status::ok);
  EXPECT_EQ(soft::draw(list, {{&backdrop, 1}, {1, 1}}, {.y = -1}), Status::ok);
  return backdrop;
}

TEST(Blending, TakesTheLayersAsOnePicture) {
  constexpr Color grey{102, 102, 102, 255};
  constexpr Color fifth{255, 255, 255, 51};
  EXPECT_EQ(blended_over(grey, {.blend = BlendMode::add}), (Color{255, 202, 102, 255}));
  EXPECT_EQ(blended_over(grey, {.tint = fifth, .blend = BlendMode::add}), (Color{142, 122, 102, 255}));
  EXPECT_EQ(blended_over(grey, {.blend = BlendMode::multiply}), (Color{80, 40, 0, 255}));
  EXPECT_EQ(blended_over(grey, {.tint = fifth, .blend = BlendMode::multiply}), (Color{98, 90, 82, 255}));
}

TEST(Blending, LightShowsOnTransparencyAndShadeDoesNot) {
  EXPECT_EQ(blended_over({}, {.blend = BlendMode::add}), (Color{255, 128, 0, 200}));
  EXPECT_EQ(blended_over({}, {.blend = BlendMode::multiply}), Color{});
}

TEST(Effects, AFlashComesAfterTheTint) {
  const Placement placement{.tint = {0, 255, 255, 255}, .effects = {.flash = {250, 0, 100, 51}}};
  EXPECT_EQ(blended_over({}, placement), (Color{50, 80, 20, 255}));
}

TEST_F(Hero, AnOutlineGoesRoundTheWholeCharacterAndEffectsMakeNoLutRow) {
  const Pack pack = baked(project());
  DrawList list(pack);
  const Character hero = dressed(pack, {"top/plate", "weapon/sword"});
  list.add(hero, {.x = 3, .y = 3, .effects = {.outline = art::color('#')}});
  EXPECT_EQ(art::text(art::drawn(list, {6, 4})), ".####./#BPWW#/#000#./.###..");
  list.add(hero, {.x = 3, .y = 3, .effects = {.flash = art::color('f')}});
  EXPECT_EQ(art::text(art::drawn(list, {6, 4})), ".####./#ffff#/#fff#./.###..");
  EXPECT_EQ(list.lut().size(), pack.lut().size());
}

TEST(Effects, AShadowIsFlattenedLeanedDroppedAndBehind) {
  const auto with = [](Placement::Shadow shadow) {
    shadow.color = art::color('s');
    return placed("a./b./cd/ef", {.x = 1, .y = 4, .effects = {.shadow = shadow}}, {4, 6});
  };
  EXPECT_EQ(with({.height = -0.5F}), "a.../b.../cd../ef../ss../s...");
  EXPECT_EQ(with({.height = 0.25F, .drop = 2}), "a.../b.../cd../ef../..../ss..");
  EXPECT_EQ(with({.height = 1, .lean = 0.6F}), "a.s./bs../cds./ef../..../....");
}

TEST(Effects, ADissolveTakesItsShareAndNeverGivesAPixelBack) {
  model::Image block(64, 64);
  block.pixels.assign(block.pixels.size(), white);
  DrawList list(art::baked({art::sprite("block", block)}));
  model::Image before = block;
  for (const float share : {0.0F, 0.25F, 0.5F, 0.9F, 1.0F}) {
    list.clear();
    list.add(only_sprite, 0, {.x = 32, .y = 64, .effects = {.dissolve = share}});
    const model::Image now = art::drawn(list, {64, 64});
    const auto gone = static_cast<double>(std::ranges::count(now.pixels, Color{}));
    EXPECT_NEAR(gone / 4096, share, share == 0 || share == 1 ? 0 : 0.03);
    for (std::size_t index = 0; index < now.pixels.size(); ++index)
      ASSERT_LE(now.pixels[index].a, before.pixels[index].a);
    before = now;
  }
}

TEST(Crop, IsMeasuredFromThePivotAndTurnsWithThePicture) {
  EXPECT_EQ(placed("abcd/efgh", {.x = 2, .y = 2, .crop = Rect{-1, -1, 2, 1}}, {4, 2}), "..../.fg.");
  EXPECT_EQ(placed("abcd/efgh", {.y = 2, .transform = {90}, .crop = Rect{-1, -1, 2, 1}}, {2, 4}), "../f./g./..");
  EXPECT_EQ(placed("ab", {.x = 1, .y = 1, .crop = Rect{0, -9, INT32_MAX, INT32_MAX}}, {2, 1}), ".b");
  EXPECT_EQ(placed("ab", {.x = 1, .y = 1, .crop = Rect{}}, {2, 1}), "..");
}

class NineSlice : public ::testing::Test {
 protected:
  static Pack panel_pack() {
    model::Sprite sprite = art::sprite("panel", {"xxxxx/xabcd/xefgh/xijkl"});
    sprite.slices = {{"frame", {{0, {1, 1, 4, 3}, Rect{1, 1, 2, 1}}}}, {"plain", {{0, {0, 0, 2, 2}}}}};
    return art::baked({sprite});
  }

  std::string panel(Size size, const Placement& placement = {}, const SpriteOptions& options = {}) {
    list.clear();
    EXPECT_EQ(list.add_nine_slice(only_sprite, 0, "frame", size, placement, options), Status::ok);
    return art::text(art::drawn(list, {7, 4}));
  }

  DrawList list{panel_pack()};
};

TEST_F(NineSlice, StretchesAndShrinksOnlyTheCentre) {
  EXPECT_EQ(panel({6, 4}), "abbccd./effggh./effggh./ijjkkl.");
  EXPECT_EQ(list.last_bounds(), (Rect{0, 0, 6, 4}));
  EXPECT_EQ(list.pick(4.5F, 2.5F).value_or(Picked{}).color, art::color('g'));
  EXPECT_EQ(panel({4, 3}, {.x = 1, .y = 1}), "......./.abcd../.efgh../.ijkl..");
  EXPECT_EQ(panel({2, 2}, {.scale = 2}), "aadd.../aadd.../iill.../iill...");
  EXPECT_EQ(panel({6, 3}, {.crop = Rect{0, 0, 4, 2}}, {.mirrored = true}), "dccb.../hggf.../......./.......");
}

TEST_F(NineSlice, RefusesWhatItCannotDraw) {
  EXPECT_EQ(list.add_nine_slice(only_sprite, 0, "fram", {9, 9}, {}), Status::unknown_name);
  EXPECT_EQ(list.add_nine_slice(only_sprite, 0, "plain", {9, 9}, {}), Status::invalid_argument);
  EXPECT_EQ(list.add_nine_slice(only_sprite, 0, "frame", {1, 9}, {}), Status::invalid_argument);
  EXPECT_EQ(list.add_nine_slice(only_sprite, 1, "frame", {9, 9}, {}), Status::invalid_argument);
  EXPECT_EQ(list.add_nine_slice(SpriteId{1}, 0, "frame", {9, 9}, {}), Status::stale_handle);
  EXPECT_TRUE(list.quads().empty());
}

TEST_F(Hero, PickFollowsTheTransformAndAsksTheFilter) {
  const Pack pack = baked(project());
  DrawList list(pack);
  const Character hero = dressed(pack, {"weapon/sword"});
  list.add(hero, {.y = 2, .id = 1, .transform = {.angle = 90}});
  list.add(hero, {.y = 2, .id = 2, .transform = {.angle = 90}, .effects = {.shadow = {white, 1, 0, 10}}});
  // Turned, the sword's hilt lies over the body's third pixel at (1, 2).
  const auto sword = pack.find<PartId>("weapon/sword");
  EXPECT_EQ(list.pick(1.5F, 2.5F).value_or(Picked{}).part, sword);
  EXPECT_EQ(list.pick(1.5F, 2.5F).value_or(Picked{}).id, 2U);
  EXPECT_EQ(list.pick(1.5F, 2.5F, [](const Picked& hit) { return hit.id != 2; }).value_or(Picked{}).id, 1U);
  EXPECT_EQ(list.pick(1.5F, 2.5F, [&](const Picked& hit) { return hit.part != sword; }).value_or(Picked{}).color,
            art::color('b'));
  EXPECT_FALSE(list.pick(-1.5F, 0.5F));
  EXPECT_EQ(art::drawn(list, {2, 13}).at(1, 12), white);
  EXPECT_FALSE(list.pick(1.5F, 12.5F));
}

TEST(Bounds, HoldTheTrimmedCelsWithTheirTransformAndOutline) {
  DrawList list(art::baked({art::sprite("thing", {"..../.ab./...."})}));
  const auto bounds = [&](const Placement& placement) {
    list.add(only_sprite, 0, placement);
    return list.last_bounds();
  };
  EXPECT_EQ(bounds({.x = 10, .y = 20}), (Rect{9, 18, 2, 1}));
  const Quad* quads = list.quads().data();
  EXPECT_EQ(list.last_bounds(), (Rect{9, 18, 2, 1}));
  EXPECT_EQ(list.quads().data(), quads);
  EXPECT_EQ(bounds({.x = 10, .y = 20, .transform = {.angle = 90, .scale_x = 3}}), (Rect{11, 17, 1, 6}));
  EXPECT_EQ(bounds({.x = 10, .y = 20, .effects = {.outline = white, .shadow = {white, -9}}}), (Rect{8, 17, 4, 3}));
  EXPECT_EQ(bounds({.x = NAN}), Rect{});
}

TEST_F(Hero, CullingLeavesOutWhatIsFarAwayAndChangesNoPixel) {
  const Pack pack = baked(project());
  const Character hero = dressed(pack, {"top/plate", "weapon/sword"});
  const Camera camera{-7.5F, 3, 2};
  const Size size{24, 16};
  std::mt19937 random(5);
  const auto within = [&](int reach) {
    return static_cast<float>(static_cast<int>(random() % 2001) - 1000) * static_cast<float>(reach) / 1000;
  };
  int culled = 0;
  int seen = 0;
  DrawList all(pack);
  DrawList kept(pack);
  for (int round = 0; round < 3000; ++round) {
    Placement placement{.x = within(30), .y = within(30), .scale = static_cast<std::uint8_t>(1 + random() % 2)};
    if (round % 2 == 0) placement.transform = {within(180), within(3), within(3), false, true};
    if (round % 3 == 0) placement.effects = {.outline = white, .shadow = {white, within(2), within(2), within(9)}};
    const SlotPose moved{{static_cast<int>(within(12)), 3}, {9, 0}, static_cast<std::uint16_t>(random() % 2 * 30000)};
    all.clear();
    kept.clear();
    ASSERT_EQ(kept.cull(camera, size), Status::ok);
    for (DrawList* list : {&all, &kept}) {
      const Status status = round % 5 == 0 ? list->add(pack.find<SpriteId>("hero"), 0, placement)
                                           : list->add(hero, placement, {&moved, round % 5 == 1 ? 1U : 0U});
      ASSERT_EQ(status, Status::ok);
    }
    const std::vector<Color> picture = art::drawn(all, size, camera).pixels;
    ASSERT_EQ(art::drawn(kept, size, camera).pixels, picture) << round;
    culled += kept.quads().empty() ? 1 : 0;
    seen += std::ranges::any_of(picture, [](Color pixel) { return pixel.a != 0; }) ? 1 : 0;
  }
  EXPECT_GT(culled, 600);
  EXPECT_GT(seen, 150);

  kept.clear();
  kept.add(hero, {.x = 1000});
  EXPECT_FALSE(kept.quads().empty());
  EXPECT_EQ(kept.cull({.zoom = 0}, size), Status::invalid_argument);
}

}  // namespace
}  // namespace spritepipe::testing
