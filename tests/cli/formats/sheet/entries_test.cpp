#include <filesystem>

#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

using ExportEntries = ExportTest;

std::string one_entry(const std::string& fields, const std::string& meta = {}) {
  return R"({"frames": [{"filename": "only", )" + fields + R"(}], "meta": {"app": "aseprite", )" + meta + "}}";
}

const std::string first_pixel = R"("frame": {"x": 0, "y": 0, "w": 1, "h": 1})";

TEST_F(ExportEntries, OnlyTheRectangleIsRequiredAndUnknownKeysAreIgnored) {
  const model::Sprite sprite = load(R"({"frames": [{"frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "new": [1]}], "x": 1})");
  EXPECT_EQ(letters_of(sprite, 0), Texts{"bc"});
  EXPECT_EQ(milliseconds_of(sprite), std::vector{100});
  EXPECT_EQ(sprite.pivot, (model::Pivot{0.5, 1}));
  EXPECT_EQ(said(), "");
}

TEST_F(ExportEntries, AMissingRectangleNamesItsEntry) {
  expect_contains(refusal_of(one_entry(R"("duration": 5)")),
                  R"(hero.json:1:13: error: frames[0]: "only" has no "frame")");
}

TEST_F(ExportEntries, ARectangleOutsideTheSheetNamesItsEntryAndTheFigures) {
  expect_contains(refusal_of(one_entry(R"("frame": {"x": 15, "y": 0, "w": 2, "h": 1})")),
                  R"(frames[0].frame: "only" spans x 15..17, but hero.png is 16 pixels wide)");
}

TEST_F(ExportEntries, ImpossibleFiguresAreRefusedWithTheirPlace) {
  expect_contains(refusal_of(one_entry(R"("frame": {"x": 0, "y": 0, "w": "wide", "h": 1})")),
                  R"(frames[0].frame.w: expected a number, but found text in quotes)");
  expect_contains(refusal_of(one_entry(R"("frame": {"x": 0.5, "y": 0, "w": 1, "h": 1})")),
                  "frames[0].frame.x: 0.5 is not a whole number");
  expect_contains(refusal_of(one_entry(first_pixel + R"(, "duration": -5)")),
                  "frames[0].duration: a duration of -5 ms");
  expect_contains(refusal_of(one_entry(first_pixel + R"(, "sourceSize": {"w": 99999, "h": 1})")), "limit of 16384");
  expect_contains(refusal_of(R"({"frames": []})"), "has no frames");
  expect_contains(refusal_of(R"({"name": "game"})"), "no sprite sheet export");
}

TEST_F(ExportEntries, TwelveFramesInSeveralRowsPlayInArrayOrderFromTheTop) {
  write_letters("hero.png", {"abcd", "efgh", "ijkl"});
  std::string entries;
  for (int frame = 0; frame < 12; ++frame) {
    entries += "{\"filename\": \"hero " + std::to_string(frame) +
               ".ase\", \"frame\": {\"x\": " + std::to_string(frame % 4) + ", \"y\": " + std::to_string(frame / 4) +
               ", \"w\": 1, \"h\": 1}},";
  }
  EXPECT_EQ(strip_of(load("{\"frames\": [" + entries + "]}")), "abcdefghijkl");
}

TEST_F(ExportEntries, AHashKeepsFileOrderAndRepeatedKeys) {
  EXPECT_EQ(strip_of(load(R"({"frames": {"ground": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}},
      "air": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "meta": {"app": "https://www.aseprite.org/"}})")),
            "ba");
  EXPECT_EQ(strip_of(load(R"({"frames": {"a.png": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}},
      "a.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}})")),
            "ca");
  EXPECT_EQ(said(), "");
}

TEST_F(ExportEntries, AFrameNeedsNoName) {
  EXPECT_EQ(milliseconds_of(load(R"({"frames": {"": {)" + first_pixel + R"(, "duration": 65535}}})")),
            std::vector{65535});
}

TEST_F(ExportEntries, UnequalDurationsStayAsTheyAre) {
  const auto lasting = [](const char* ms) { return "{" + first_pixel + ", \"duration\": " + ms + "},"; };
  const model::Sprite sprite =
      load("{\"frames\": [" + lasting("1000") + lasting("50") + lasting("50") + lasting("16.667") + "]}");
  EXPECT_EQ(sprite.durations,
            (std::vector{Microseconds{1'000'000}, Microseconds{50'000}, Microseconds{50'000}, Microseconds{16'667}}));
}

TEST_F(ExportEntries, NumbersAsTextAndKeysInOtherCaseMeanTheSame) {
  const model::Sprite sprite = load(
      R"({"Frames": [{"Frame": {"X": "2", "y": 0.0, "w": " 1", "h": 1}, "rotated": "False", "duration": "40", "sourceSize": null}]})");
  EXPECT_EQ(strip_of(sprite), "c");
  EXPECT_EQ(milliseconds_of(sprite), std::vector{40});
}

TEST_F(ExportEntries, TrimmedUntrimmedAndRotatedEntriesDrawTheSamePixels) {
  write_letters("hero.png", {".....ab.eca", "..ab.cd.fdb", "..cd.ef....", "..ef......."});
  const std::string trimmed = R"("spriteSourceSize": {"x": 2, "y": 1, "w": 2, "h": 3}, "sourceSize": {"w": 5, "h": 4})";
  const Texts art{".....", "..ab.", "..cd.", "..ef."};
  EXPECT_EQ(letters_of(load(one_entry(R"("frame": {"x": 0, "y": 0, "w": 5, "h": 4})")), 0), art);
  EXPECT_EQ(letters_of(load(one_entry(R"("frame": {"x": 5, "y": 0, "w": 2, "h": 3}, )" + trimmed)), 0), art);
  EXPECT_EQ(letters_of(load(one_entry(R"("frame": {"x": 8, "y": 0, "w": 2, "h": 3}, "rotated": true, )" + trimmed)), 0),
            art);
}

TEST_F(ExportEntries, MergedDuplicatesShareAnImageAndKeepTheirOwnOffsets) {
  const auto at = [](const char* y) {
    return "{" + first_pixel +
           R"(, "sourceSize": {"w": 1, "h": 3}, "spriteSourceSize": {"x": 0, "w": 1, "h": 1, "y": )" + y + "}},";
  };
  const model::Sprite sprite = load("{\"frames\": [" + at("2") + at("0") + "]}");
  EXPECT_EQ(letters_of(sprite, 0), (Texts{".", ".", "a"}));
  EXPECT_EQ(letters_of(sprite, 1), (Texts{"a", ".", "."}));
  EXPECT_EQ(sprite.layers[0].cels.at(0).image, sprite.layers[0].cels.at(1).image);
  EXPECT_EQ(said(), "");
}

TEST_F(ExportEntries, InnerPaddingComesOffEachSide) {
  write_letters("hero.png", {"xxxx", "xabx", "xxxx"});
  const model::Sprite sprite = load(one_entry(
      R"("frame": {"x": 0, "y": 0, "w": 4, "h": 3}, "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 4, "h": 3})"));
  EXPECT_EQ(letters_of(sprite, 0), (Texts{"....", ".ab.", "...."}));
}

TEST_F(ExportEntries, PixelsPastTheCanvasAreClippedAlsoWhenRotated) {
  write_letters("hero.png", {"eca", "fdb"});
  const model::Sprite sprite = load(one_entry(
      R"("frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true, "spriteSourceSize": {"x": -1, "y": -1, "w": 2, "h": 3}, "sourceSize": {"w": 2, "h": 1})"));
  EXPECT_EQ(letters_of(sprite, 0), Texts{"d."});
}

TEST_F(ExportEntries, ASourceSizeThatDoesNotFitTheRectangleIsNamedAndNeverStretched) {
  const model::Sprite sprite =
      load(one_entry(first_pixel + R"(, "spriteSourceSize": {"x": 1, "y": 0, "w": 3, "h": 1})"));
  EXPECT_EQ(letters_of(sprite, 0), Texts{".a.."});
  expect_contains(said(), R"("only" is 1x1 on the sheet but 3x1)");
}

TEST_F(ExportEntries, FramesPackedOnTopOfEachOtherAreReported) {
  load(
      R"({"frames": {"a 0": {"frame": {"x": 0, "y": 0, "w": 3, "h": 1}}, "a 1": {"frame": {"x": 2, "y": 0, "w": 3, "h": 1}}}})");
  expect_contains(said(), R"("a 1" and "a 0" overlap)");
}

TEST_F(ExportEntries, ATrimmedBackgroundIsReported) {
  load(one_entry(first_pixel + R"(, "sourceSize": {"w": 3, "h": 3})", layers_json({"Background", "body"})));
  expect_contains(said(), "export without --trim");
}

TEST_F(ExportEntries, TheImagesRealSizeWinsOverTheStatedOne) {
  EXPECT_EQ(strip_of(load(export_json({"0", "1"}, R"("size": {"w": 1, "h": 1})"))), "ab");
  expect_contains(said(), "but hero.png is 16x1");
}

TEST_F(ExportEntries, TheSheetIsFoundByItsPathThenItsNameThenTheExportsName) {
  const auto first_letter = [&](const std::string& image) {
    return strip_of(load(one_entry(first_pixel, "\"image\": \"" + image + "\"")));
  };
  write_letters("sheets/knight.png", {"s"});
  write_letters("Knight.PNG", {"k"});
  EXPECT_EQ(first_letter(R"(sheets\\knight.png)"), "s");
  EXPECT_EQ(first_letter("knight.png"), "k");
  EXPECT_EQ(first_letter(R"(C:\\Users\\artist\\knight.png)"), "k");
  EXPECT_EQ(first_letter("/Users/artist/knight.png"), "k");
  EXPECT_EQ(first_letter("Sprite-0001.png"), "a");
  EXPECT_EQ(said(), "");
}

TEST_F(ExportEntries, AMissingSheetIsAnErrorThatSaysHowToNameIt) {
  std::filesystem::remove("hero.png");
  expect_contains(refusal_of(one_entry(first_pixel)), "as hero.png, or give its path in meta.image");
}

TEST_F(ExportEntries, APhaserAtlasMayUseSeveralSheets) {
  write_letters("second.png", {"z"});
  EXPECT_EQ(strip_of(load(R"({"textures": [{"image": "hero.png", "frames": [{"filename": "run0", )" + first_pixel +
                          R"(}]}, {"image": "second.png", "frames": [{"filename": "run1", )" + first_pixel + "}]}]}")),
            "az");
}

TEST_F(ExportEntries, TheSchemaDescribesTheSampleExport) {
  expect_matches_schema("aseprite-export", read_text(repository_path("samples/minimal/hero.json")));
}

}  // namespace
}  // namespace spritepipe::testing
