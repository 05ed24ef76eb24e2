#include "support/hero.hpp"

namespace spritepipe::testing {
namespace {

using Dyeing = Hero;

const std::string skin_and_metal = R"(, "ramps": {
  "skin": {"colors": {"light": "@B", "shade": "@b"}, "variants": {"green": {"shade": "@g", "light": "@G"}}},
  "metal": {"colors": ["@P", "@W"], "variants": {"gold": ["@Y", "@Z"], "plain": ["transparent", "@W"]}}})";

std::string dyed(const Pack& pack, Character character, const char* ramp, const char* variant) {
  EXPECT_EQ(dye(pack, character, ramp, variant), Status::ok);
  return picture(pack, character);
}

TEST_F(Dyeing, AVariantChangesItsRampOnEveryPartAndCostsNoPixels) {
  const Pack plain = baked(project());
  const Pack pack = baked(project(skin_and_metal));
  Character hero = dressed(pack, {"top/plate", "weapon/sword"});
  EXPECT_EQ(dyed(pack, hero, "metal", "gold"), "BYZZ/000.");
  EXPECT_EQ(dyed(pack, hero, "skin", "green"), "GPWW/000.");
  EXPECT_TRUE(std::ranges::equal(pack.pages().texels, plain.pages().texels));

  dye(pack, hero, "metal", "gold");
  EXPECT_EQ(dye(pack, hero, "metal", {}), Status::ok);
  EXPECT_EQ(hero, dressed(pack, {"top/plate", "weapon/sword"}));
}

TEST_F(Dyeing, ATransparentEntryShowsThePartBeneath) {
  const Pack pack = baked(project(skin_and_metal));
  EXPECT_EQ(dyed(pack, dressed(pack, {"top/plate"}), "metal", "plain"), "BBb./00..");
}

TEST_F(Dyeing, ARampCanKeepToSomeSlots) {
  const Pack pack = baked(
      project(R"(, "ramps": {"metal": {"colors": ["@P", "@W"], "variants": {"gold": ["@Y", "@Z"]}, "slots": "top"}})"));
  EXPECT_EQ(dyed(pack, dressed(pack, {"top/plate", "weapon/sword"}), "metal", "gold"), "BYWW/000.");
}

TEST_F(Dyeing, APlayersColoursShowInTheNextFrameOnOneCharacterAndLeakNothing) {
  const Pack pack = baked(project(skin_and_metal));
  Palettes palettes(pack);
  DrawList list(palettes);
  const Character bystander = dressed(pack, {"top/plate"});
  Character hero = bystander;
  std::size_t largest_early = 0;
  for (int change = 0; change < 20'000; ++change) {
    const Color chosen{static_cast<std::uint8_t>(change), static_cast<std::uint8_t>(change >> 8), 7, 255};
    const Result<PaletteId> skin = palettes.create("skin", std::array{chosen, art::color('c')});
    ASSERT_EQ(dye(pack, hero, "skin", *skin), Status::ok);
    const model::Image image = image_of(list, hero);
    ASSERT_EQ(image.at(0, 0), chosen);
    ASSERT_EQ(art::text(image).substr(1), "Pc./00..");
    ASSERT_EQ(palettes.destroy(*skin), Status::ok);
    if (change < 5000) largest_early = std::max(largest_early, list.lut().size());
    ASSERT_LE(list.lut().size(), 2 * largest_early);
  }
  EXPECT_EQ(picture(list, bystander), "BPb./00..");
  list.clear();
  EXPECT_EQ(list.add(hero, {2, 2}), Status::stale_handle);
  EXPECT_EQ(art::text(art::drawn(list, {4, 2})), "BPb./00..");
}

TEST_F(Dyeing, AnEntryIsSetByName) {
  const Pack pack = baked(project(skin_and_metal));
  Palettes palettes(pack);
  DrawList list(palettes);
  Character hero = dressed(pack);
  const PaletteId own = *palettes.clone("skin/green");
  dye(pack, hero, "skin", own);
  EXPECT_EQ(palettes.set_entry(own, "skin", "shade", art::color('x')), Status::ok);
  EXPECT_EQ(palettes.set_entry(own, "skin", "shine", art::color('x')), Status::unknown_name);
  EXPECT_EQ(picture(list, hero), "GGx./0...");
  dye(pack, hero, "skin", "green");
  EXPECT_EQ(picture(list, hero), "GGg./0...");
}

}  // namespace
}  // namespace spritepipe::testing
