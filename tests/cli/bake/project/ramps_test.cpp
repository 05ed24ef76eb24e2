#include "formats/image/image_writer.hpp"
#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using Dyeing = HeroOnDisk;

void write_index_map(const std::string& file, const std::vector<Color>& pixels) {
  model::Image image(static_cast<int>(pixels.size()), 1);
  image.pixels = pixels;
  write_file(file, formats::encode_png(image));
}

TEST_F(Dyeing, VariantsComeFromPaletteFilesWhichAreNoSprites) {
  write_inked("colors/base.hex", "@B\n@b\n");
  write_picture("colors/blue.png", "Uu");
  const Pack pack = built(project(R"(, "ramps": {"skin": {"colors": "colors/base.hex", "variants": "colors/*"}})"));
  Character hero = dressed(pack);
  EXPECT_EQ(dye(pack, hero, "skin", "blue"), Status::ok);
  EXPECT_EQ(picture(pack, hero), "UUu./0...");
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
