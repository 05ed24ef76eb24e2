// Mistakes that a game makes by accident must be reported, and never drawn as something else.

#include "support/hero.hpp"

namespace spritepipe::testing {
namespace {

TEST(Slips, AMistypedLayerOrPaletteDrawsNothing) {
  const Pack pack = art::baked({art::sprite("hero", {"ab"})});
  DrawList list(pack);
  const std::array palettes{pack.find<PaletteId>("typo")};
  EXPECT_FALSE(pack.find_layer("hero", "typo"));
  EXPECT_EQ(list.add(SpriteId{0}, 0, {}, {.layer = pack.find_layer("hero", "typo")}), Status::unknown_name);
  EXPECT_EQ(list.add(SpriteId{0}, 0, {}, {.layer = pack.find_layer("typo", "main")}), Status::unknown_name);
  EXPECT_EQ(list.add(SpriteId{0}, 0, {}, {.palettes = palettes}), Status::unknown_name);
  EXPECT_TRUE(list.quads().empty());
}

TEST(Slips, APlayheadIsRefusedByAnotherPackButOutlivesARebuild) {
  const Pack pack = art::baked({art::sprite("hero", {"a", "b"})});
  const Pack rebuilt = art::baked({art::sprite("hero", {"c", "d"})});
  const Pack other = art::baked({art::sprite("door", {"e", "f"})});
  const ClipId clip = pack.sprite({0}).timeline;
  ASSERT_EQ(other.sprite({0}).timeline, clip);
  Playhead playhead;
  ASSERT_EQ(play(pack, playhead, clip), Status::ok);

  EXPECT_EQ(DrawList(other).add(playhead, {}), Status::stale_handle);
  EXPECT_EQ(seek(other, playhead, 150ms), Status::stale_handle);
  advance(other, playhead, 150ms);
  EXPECT_EQ(playhead.frame, 0U);

  advance(rebuilt, playhead, 150ms);
  EXPECT_EQ(playhead.frame, 1U);
  EXPECT_EQ(DrawList(rebuilt).add(playhead, {}), Status::ok);

  ASSERT_EQ(play(other, playhead, clip), Status::ok);
  EXPECT_EQ(playhead.frame, 0U);
  EXPECT_EQ(DrawList(other).add(playhead, {}), Status::ok);
}

TEST_F(Hero, ANullNameNamesNothing) {
  const Pack pack = baked(project());
  const char* const null = nullptr;
  Character hero = dressed(pack);
  EXPECT_EQ(wear(pack, hero, "top/silk", null), Status::ok);
  EXPECT_EQ(wear(pack, hero, null), Status::unknown_name);
  EXPECT_EQ(play(pack, hero, nullptr), Status::unknown_name);
  EXPECT_FALSE(make_character(pack, null));
  EXPECT_FALSE(pack.find<PartId>(null));
  EXPECT_EQ(pack.find(Kind::part, null), PartId::none);
  EXPECT_FALSE(pack.find_layer("hero", null));
  EXPECT_EQ(pack.find_clip("hero", null), pack.find_clip("hero", ""));
  EXPECT_EQ(Palettes(pack).set_entry(null, null, null, white), Status::unknown_name);
}

TEST_F(Hero, PlaySetsTheSpeedAgainUnlessItIsPassedOn) {
  const Pack pack = baked(project());
  Character hero = dressed(pack);
  std::int32_t& speed = hero.channels[0].playhead.speed;
  speed = speed_of(2);
  play(pack, hero, "idle", {.speed = speed});
  EXPECT_EQ(speed, speed_of(2));
  play(pack, hero, "idle");
  EXPECT_EQ(speed, normal_speed);
}

}  // namespace
}  // namespace spritepipe::testing
