#include "formats/image/image_writer.hpp"
#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using Dyeing = Studio;

const std::string skin_and_metal = R"(, "ramps": {
  "skin": {"colors": {"light": "@B", "shade": "@b"}, "variants": {"green": {"shade": "@g", "light": "@G"}}},
  "metal": {"colors": ["@P", "@W"], "variants": {"gold": ["@Y", "@Z"], "plain": ["transparent", "@W"]}}})";

std::string dyed(const Pack& pack, Character character, const char* ramp, const char* variant) {
  EXPECT_EQ(dye(pack, character, ramp, variant), Status::ok);
  return picture(pack, character);
}

void write_index_map(const std::string& file, const std::vector<Color>& pixels) {
  model::Image image(static_cast<int>(pixels.size()), 1);
  image.pixels = pixels;
  write_file(file, formats::encode_png(image));
}

TEST_F(Dyeing, AVariantChangesItsRampOnEveryPartAndCostsNoPixels) {
  const Pack plain = built(project());
  const Pack pack = built(project(skin_and_metal));
  Character hero = dressed(pack, {"top/plate", "weapon/sword"});
  EXPECT_EQ(dyed(pack, hero, "metal", "gold"), "BYZZ/000.");
  EXPECT_EQ(dyed(pack, hero, "skin", "green"), "GPWW/000.");
  EXPECT_TRUE(std::ranges::equal(pack.pages().texels, plain.pages().texels));

  dye(pack, hero, "metal", "gold");
  EXPECT_EQ(dye(pack, hero, "metal", {}), Status::ok);
  EXPECT_EQ(hero, dressed(pack, {"top/plate", "weapon/sword"}));
}

TEST_F(Dyeing, ATransparentEntryShowsThePartBeneath) {
  const Pack pack = built(project(skin_and_metal));
  EXPECT_EQ(dyed(pack, dressed(pack, {"top/plate"}), "metal", "plain"), "BBb./00..");
}

TEST_F(Dyeing, ARampCanKeepToSomeSlots) {
  const Pack pack = built(
      project(R"(, "ramps": {"metal": {"colors": ["@P", "@W"], "variants": {"gold": ["@Y", "@Z"]}, "slots": "top"}})"));
  EXPECT_EQ(dyed(pack, dressed(pack, {"top/plate", "weapon/sword"}), "metal", "gold"), "BYWW/000.");
}

TEST_F(Dyeing, APlayersColoursShowInTheNextFrameOnOneCharacterAndLeakNothing) {
  const Pack pack = built(project(skin_and_metal));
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
  const Pack pack = built(project(skin_and_metal));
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

TEST_F(Dyeing, VariantsComeFromPaletteFilesWhichAreNoSprites) {
  write_inked("colors/base.hex", "@B\n@b\n");
  write_picture("colors/blue.png", "Uu");
  const Pack pack = built(project(R"(, "ramps": {"skin": {"colors": "colors/base.hex", "variants": "colors/*"}})"));
  EXPECT_EQ(dyed(pack, dressed(pack), "skin", "blue"), "UUu./0...");
  EXPECT_FALSE(pack.find<SpriteId>("colors/blue"));
}

TEST_F(Dyeing, RenamingAndReorderingEntriesLeavesAnIndexMapAsItWas) {
  write_index_map("map/hero.png", {{0, 9, 9, 255}, {16, 0, 0, 255}, {3, 0, 0, 255}, {0, 0, 0, 0}});
  const auto picture_with = [](const std::string& colors) {
    const Pack pack = built(R"({"sources": {"indexMap": "all"}, "bodies": {"hero": {"slots": "body"}},
                                "ramps": {"all": {"colors": )" +
                                colors + "}}}",
                            "map");
    EXPECT_EQ(run_spritepipe({"verify", "map/out.spak", "map"}).status, 0);
    return picture(pack, dressed(pack));
  };
  EXPECT_EQ(picture_with(R"({"a": {"index": 0, "color": "@A"}, "b": {"index": 16, "color": "@B"}})"), "AB..");
  EXPECT_EQ(picture_with(R"({"cloth": {"index": 16, "color": "@B"}, "b": {"index": 0, "color": "@A"}})"), "AB..");
}

TEST_F(Dyeing, EqualEntriesOfAnIndexMapStayApart) {
  write_index_map("map/hero.png", {{0, 0, 0, 255}, {1, 0, 0, 255}, {2, 0, 0, 255}, {1, 0, 0, 128}});
  const Pack pack = built(R"({"sources": {"indexMap": "all"}, "bodies": {"hero": {"slots": "body"}},
    "ramps": {"all": {"colors": {"coat": {"index": 0, "color": "@A"}, "trim": {"index": 1, "color": "@A"},
                                 "plume": {"index": 2, "color": "transparent"}},
                      "variants": {"captain": {"trim": "@T", "plume": "@P"}}}},
    "palettes": {"no_black": {"map": {"000000": "@X"}}}})",
                          "map");
  Palettes palettes(pack);
  DrawList list(palettes);
  Character hero = dressed(pack);
  recolor(pack, hero, "body", "no_black");
  EXPECT_EQ(picture(list, hero), "AA.?");
  dye(pack, hero, "all", "captain");
  EXPECT_EQ(picture(list, hero), "ATP?");
  EXPECT_EQ(image_of(list, hero).at(3, 0), (Color{'T', art::color('T').g, art::color('T').b, 128}));

  const PaletteId own = *palettes.create(PaletteDesc{});
  palettes.set_entry(own, "all", "trim", art::color('U'));
  dye(pack, hero, "all", own);
  EXPECT_EQ(picture(list, hero), "AU.?");
}

TEST_F(Dyeing, ColoursThatCannotPairAreRefused) {
  const auto ramp = [](const std::string& text) { return refusal(project(R"(, "ramps": {"skin": )" + text + "}")); };
  expect_contains(ramp(R"({"colors": ["@B", "@b"], "variants": {"x": ["@G"]}})"), "has 1 colours, but the ramp has 2");
  expect_contains(ramp(R"({"colors": {"light": "@B"}, "variants": {"x": {"ligth": "@G"}}})"), R"("light"?)");
  expect_contains(ramp(R"({"colors": ["@B", "@B"], "variants": {"x": ["@G", "@H"]}})"), "tells entries 0 and 1");
}

TEST_F(Dyeing, ARampThatNoArtUsesIsWarnedOf) {
  write_inked("spritepipe.json", project(R"(, "ramps": {"skin": {"colors": ["@Q"]}})"));
  const Outcome outcome = run_spritepipe({"build", ".", "-o", "out.spak"});
  EXPECT_EQ(outcome.status, 0);
  expect_contains(outcome.err, R"(no sprite has any colour of the ramp "skin")");
}

}  // namespace
}  // namespace spritepipe::testing
