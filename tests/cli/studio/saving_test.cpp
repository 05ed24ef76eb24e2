#include "formats/image/image_file.hpp"
#include "formats/image/image_writer.hpp"
#include "formats/palette/palette_file.hpp"
#include "support/studio_art.hpp"

namespace spritepipe::testing {
namespace {

class Saving : public ::testing::Test {
 protected:
  // Turns the body's light colour to ochre in a variant, which is made if need be; then saves and opens afresh.
  static void paint_and_save(const std::string& variant, const std::string& input = ".") {
    studio::Studio studio = opened(input);
    click(studio, {3, 4});
    const std::string ramp = studio.editor.ramp()->name;
    if (named(studio.editor.ramp()->variants, variant) == nullptr) studio.editor.add_variant(variant);
    studio.editor.wear(ramp, variant);
    studio.editor.set_color(ochre);
    studio.save();
    EXPECT_FALSE(studio.editor.unsaved());
    reload(studio);
    EXPECT_FALSE(studio.editor.unsaved());

    studio::Studio again = opened(input);
    again.editor.wear(ramp, variant);
    EXPECT_EQ(staged(again), staged(studio));
    EXPECT_EQ(staged(again).at(3, 4), ochre);
  }

  static void expect_ramps_become(const std::string& before, const std::string& variant, const std::string& after) {
    write_project(after);
    const std::string expected = read_text("spritepipe.json");
    write_project(before);
    paint_and_save(variant);
    EXPECT_EQ(read_text("spritepipe.json"), expected);
  }

  static std::string with_second_in_ochre(const std::string& name, std::string_view content) {
    model::Palette palette = formats::decode_palette(bytes_of(content), name);
    palette.entries.at(1).color = ochre;
    return std::string(text_in(formats::rewritten_palette(bytes_of(content), name, palette)));
  }

  Workspace workspace_;
};

TEST_F(Saving, AnEditChangesOneLineOfOneFile) {
  write_project();
  const std::string project = read_text("spritepipe.json");
  paint_and_save("blue");

  EXPECT_EQ(read_text("skin/blue.hex"), "101080\nc89614\n");
  EXPECT_EQ(read_text("skin/base.hex"), "801010\ne03030\n");
  EXPECT_EQ(read_text("spritepipe.json"), project);
}

TEST_F(Saving, ANewVariantIsAFileThatThePatternFinds) {
  write_project();
  const std::string project = read_text("spritepipe.json");
  paint_and_save("sand");

  EXPECT_EQ(read_text("skin/sand.hex"), "801010\nc89614\n");
  EXPECT_EQ(read_text("spritepipe.json"), project);
}

TEST_F(Saving, ANewVariantJoinsThoseThatAreListed) {
  expect_ramps_become(
      R"({"skin": {"colors": "skin/base.hex", "variants": {"blue": "skin/blue.hex"}}})", "sand",
      R"({"skin": {"colors": "skin/base.hex", "variants": {"blue": "skin/blue.hex", "sand": "skin/sand.hex"}}})");
  expect_ramps_become(
      R"({"skin": {"colors": "skin/base.hex", "variants": "skin/bl*.hex"}})", "tan",
      R"({"skin": {"colors": "skin/base.hex", "variants": ["skin/bl*.hex", {"tan": ["801010", "c89614"]}]}})");
}

TEST_F(Saving, ColoursInTheProjectAreChangedWhereTheyStand) {
  expect_ramps_become(
      R"({"skin": {"colors": ["801010", "e03030"], "variants": {"a": ["#000000", /* lit */ "ffffff",]}}})", "a",
      R"({"skin": {"colors": ["801010", "e03030"], "variants": {"a": ["#000000", /* lit */ "c89614",]}}})");
  expect_ramps_become(
      R"({"skin": {"colors": {"dim": "801010", "lit": "e03030"}, "variants": {"a": {"dim": "000000"}}}})", "a",
      R"({"skin": {"colors": {"dim": "801010", "lit": "e03030"}, "variants": {"a": {"dim": "000000", "lit": "c89614"}}}})");
}

TEST_F(Saving, ColoursOfNoRampBecomeARampOfTheProject) {
  expect_ramps_become(
      "{}", "sand",
      R"({"body": {"colors": ["801010", "e03030", "10d090"], "variants": {"sand": ["801010", "c89614", "10d090"]}}})");
}

TEST_F(Saving, AVariantThatPairsByNameSurvivesARename) {
  write_project(R"({"skin": {"colors": {"dim": "801010", "lit": "e03030"}, "variants": "skin/*.gpl"}})");
  write_text("skin/a.gpl", "GIMP Palette\n9 9 9 lit\n1 1 1 dim\n");
  studio::Studio studio = opened(".");
  studio.editor.rename(1, "highlight");
  studio.save();
  paint_and_save("a");

  EXPECT_EQ(read_text("skin/a.gpl"), "GIMP Palette\n200 150 20 lit\n1 1 1 dim\n");
  EXPECT_EQ(opened(".").editor.ramp()->entry_names, (std::vector<std::string>{"dim", "highlight"}));
}

TEST_F(Saving, ArtWithNoProjectKeepsItsPalettesBesideIt) {
  write_project();
  paint_and_save("sand", "art/body.json");
  EXPECT_EQ(read_text("art/palettes/body/base.hex"), "801010\ne03030\n10d090\n");
  EXPECT_EQ(read_text("art/palettes/body/sand.hex"), "801010\nc89614\n10d090\n");

  studio::Studio studio = opened("art");
  studio.editor.rename(2, "left eye");
  studio.editor.move(2, 0);
  studio.save();
  EXPECT_EQ(read_text("art/palettes/body/entries.txt"), "2 left eye\n0\n1\n");
  EXPECT_EQ(opened("art").editor.ramps(), studio.editor.ramps());
}

#ifndef _WIN32  // Windows allows no such names.
TEST_F(Saving, FilesThatRelease1NamedAreFoundAndChangedWhereTheyLie) {
  // Release 1 did not know that Windows reserves these two names.
  write_project(R"({"aux": {"colors": ["801010", "e03030"], "variants": {"con": ["000000", "ffffff"]}}})");
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out/game.spak"}).status, 0);
  write_text("out/palettes/aux/base.hex", "801010\ne03030\n");
  write_text("out/palettes/aux/con.hex", "123456\nffffff\n");
  paint_and_save("con", "out/game.spak");

  EXPECT_EQ(read_text("out/palettes/aux/con.hex"), "123456\nc89614\n");
  EXPECT_FALSE(std::filesystem::exists("out/palettes/_aux"));
}
#endif

TEST_F(Saving, APacksVariantsAreSavedBesideIt) {
  write_project();
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out/game.spak"}).status, 0);
  paint_and_save("blue", "out/game.spak");

  EXPECT_EQ(read_text("out/palettes/skin/blue.hex"), "101080\nc89614\n");
}

TEST_F(Saving, AFailedSaveWritesNothingAndKeepsTheEdits) {
  write_project();
  studio::Studio studio = opened(".");
  studio.editor.add_variant("sand");
  studio.editor.wear("skin", "blue");
  studio.editor.set_color(ochre);
  write_text("skin/blue.hex", "not a colour\n");

  expect_contains(refusal([&] { studio.save(); }), "blue.hex");
  EXPECT_FALSE(std::filesystem::exists("skin/sand.hex"));
  EXPECT_TRUE(studio.editor.unsaved());
}

TEST_F(Saving, TextPalettesKeepTheirCommentsSpellingAndLineEnds) {
  EXPECT_EQ(with_second_in_ochre("a.gpl",
                                 "GIMP Palette\r\nColumns: 4\r\n# By Ada\r\n  0   0   0\tInk\r\n  9  10 255\tSky\r\n"),
            "GIMP Palette\r\nColumns: 4\r\n# By Ada\r\n  0   0   0\tInk\r\n200 150  20\tSky\r\n");
  EXPECT_EQ(with_second_in_ochre("a.hex", "\xEF\xBB\xBF#AABBCC\n; mid\n#AABBCC lit"),
            "\xEF\xBB\xBF#AABBCC\n; mid\n#C89614 lit");
  EXPECT_EQ(with_second_in_ochre("a.txt", "; paint.net\nFF000000\nFF102030\n"), "; paint.net\nFF000000\nFFC89614\n");
  EXPECT_EQ(with_second_in_ochre("a.pal", "JASC-PAL\n0100\n2\n2 2 2\n1 2 3\n"),
            "JASC-PAL\n0100\n2\n2 2 2\n200 150 20\n");
}

TEST_F(Saving, TextPalettesKeepTheirSeparatorsAndBytesThatAreNotUnicode) {
  EXPECT_EQ(with_second_in_ochre("a.gpl", "GIMP Palette\n1, 2, 3 caf\xE9\n4, 5, 6 th\xE9\n"),
            "GIMP Palette\n1, 2, 3 caf\xE9\n200, 150, 20 th\xE9\n");
  EXPECT_EQ(with_second_in_ochre("a.hex", "0x010203, 0x040506ff, 0x070809 ; sky"),
            "0x010203, 0xc89614ff, 0x070809 ; sky");
}

TEST_F(Saving, AFormatThatNeedsAnAlphaColumnGetsOneAndKeepsItsNames) {
  const ByteView content = bytes_of(std::string_view("GIMP Palette\nName: Sea\n1 2 3 foam\n"));
  const model::Palette wanted{"Sea", {{{1, 2, 3, 0}, "foam"}}};
  EXPECT_EQ(formats::decode_palette(formats::rewritten_palette(content, "a.gpl", wanted), "a.gpl"), wanted);
}

TEST_F(Saving, APictureOfSwatchesKeepsItsLayout) {
  model::Image swatches(4, 2);
  swatches.pixels = {shade, shade, light, light, shade, shade, light, light};
  const std::string saved = with_second_in_ochre("a.png", text_in(formats::encode_png(swatches)));

  EXPECT_EQ(formats::decode_image(bytes_of(saved), "a.png").pixels,
            (std::vector{shade, shade, ochre, ochre, shade, shade, ochre, ochre}));
}

TEST_F(Saving, AFileThatHoldsMoreThanAPaletteIsNotWrittenOver) {
  write_project();
  const std::string picture(text_in(formats::encode_gif({staged(opened("."))}, {Microseconds{1}})));
  expect_contains(refusal([&] { with_second_in_ochre("a.gif", picture); }), "holds more than a palette");
}

}  // namespace
}  // namespace spritepipe::testing
