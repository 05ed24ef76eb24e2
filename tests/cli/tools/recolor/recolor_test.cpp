#include <algorithm>

#include "formats/aseprite/read_aseprite.hpp"
#include "model/palette.hpp"
#include "support/aseprite_builder.hpp"
#include "support/image_builders.hpp"
#include "support/pack_files.hpp"

namespace spritepipe::testing {
namespace {

using Words = std::vector<std::string>;

std::string pair_of(char from, char to) { return "--map=" + hex(from) + "=" + (to == '.' ? "transparent" : hex(to)); }

void write_hex(const std::string& file, std::string_view letters) {
  std::string text;
  for (const char letter : letters) text += hex(letter) + '\n';
  write_text(file, text);
}

void write_row(const std::string& file, const std::vector<Color>& pixels) {
  Bytes scanline = rgba_bytes(pixels);
  scanline.insert(scanline.begin(), 0);
  write_file(file, png_from_parts({}, {static_cast<int>(pixels.size()), 1}, scanline));
}

model::Image image_in(const std::string& file) { return formats::decode_image(read_file(file), file); }

/// Each cel of each layer, with blanks between.
std::string cels_in(const std::string& file) {
  Diagnostics diagnostics;
  std::string text;
  for (const model::Layer& layer : formats::read_aseprite(read_file(file), file, {}, diagnostics).layers) {
    for (const model::Cel& cel : layer.cels) text += (text.empty() ? "" : " ") + art::text(*cel.image);
  }
  return text;
}

class Recolor : public ::testing::Test {
  Workspace workspace_;
};

TEST_F(Recolor, AllPairsApplyAtOnceAcrossATreeAndAlphaStays) {
  const Color red{255, 0, 0, 255};
  const Color blue{0, 0, 255, 255};
  const Color other{9, 99, 9, 77};
  write_row("art/hat.png", {red, blue, {255, 0, 0, 128}, other, {255, 0, 0, 0}});
  write_row("art/deep/boot.png", {blue});
  write_row("art/plain.png", {other});
  write_text("art/hat.json", "{}");
  EXPECT_EQ(succeed({"recolor", "art", "-o", "out", "--map", "#FF0000=0000ff", "--map", "0000ff=ff0000"}),
            "4 pixels changed in 2 of 3 files\n");
  EXPECT_EQ(image_in("out/hat.png").pixels, (std::vector<Color>{blue, red, {0, 0, 255, 128}, other, {255, 0, 0, 0}}));
  EXPECT_EQ(image_in("out/deep/boot.png").pixels, std::vector{red});
  EXPECT_EQ(read_text("out/plain.png"), read_text("art/plain.png"));
  EXPECT_EQ(read_text("out/hat.json"), "{}");
}

TEST_F(Recolor, EightDigitsMatchOneAlphaAndComeBeforeSix) {
  write_row("a.png", {{1, 2, 3, 255}, {1, 2, 3, 128}, {1, 2, 3, 64}});
  succeed({"recolor", "a.png", "-o", "out", "--map", "010203=ffffff", "--map", "01020380=102030ff"});
  EXPECT_EQ(image_in("out/a.png").pixels, (std::vector<Color>{white, {16, 32, 48, 255}, {255, 255, 255, 64}}));
}

TEST_F(Recolor, EveryKindOfPngChangesJustTheNamedColourInsideTheRectangle) {
  for (const PngKind kind : all_png_kinds()) {
    write_file("a.png", random_png(kind, {21, 9}, 5));
    const model::Image before = image_in("a.png");
    const Rect area{3, 1, 15, 7};
    Color source;
    for (const Color pixel : model::cropped(before, area).pixels) source = pixel.a != 0 ? pixel : source;
    model::Image wanted = before;
    for (int pixel = 0; pixel < 21 * 9; ++pixel) {
      Color& color = wanted.pixels[pixel];
      if (color.a != 0 && color.r == source.r && color.g == source.g && color.b == source.b &&
          model::holds(area, {pixel % 21, pixel / 21})) {
        color = {1, 222, 3, color.a};
      }
    }
    succeed({"recolor", "a.png", "-o", "out", "--rect", "3,1,15,7", "--map",
             model::hex_of(source).substr(0, 6) + "=01de03"});
    EXPECT_TRUE(
        std::ranges::equal(image_in("out/a.png").pixels, wanted.pixels, {}, model::visible_key, model::visible_key))
        << "type " << kind.color_type << ", depth " << kind.depth;
  }
}

TEST_F(Recolor, AnIndexedPngKeepsItsIndicesAndItsOtherChunks) {
  const Bytes note = whole_png_chunk("tEXt", bytes_of(std::string_view("Author\0me", 9)));
  Bytes extra = whole_png_chunk("PLTE", Bytes{1, 2, 3, 4, 5, 6});
  extra.insert(extra.end(), note.begin(), note.end());
  write_file("a.png", png_from_parts({3, 1}, {2, 1}, Bytes{0, 0b0100'0000}, extra));
  succeed({"recolor", "a.png", "-o", "out", "--map", "010203=transparent", "--map", "040506=ffffff"});
  const std::string before = read_text("a.png");
  EXPECT_TRUE(read_text("out/a.png").ends_with(before.substr(before.find("tEXt"))));
  EXPECT_EQ(image_in("out/a.png").at(0, 0).a, 0);
  EXPECT_EQ(image_in("out/a.png").at(1, 0), white);
}

TEST_F(Recolor, EachPaletteOrAfterPictureGetsAFolder) {
  write_picture("art/hair/long.png", "ab.a");
  write_hex("base.hex", "ab");
  write_hex("red.hex", "rs");
  write_hex("blue.hex", "ba");
  succeed({"recolor", "art", "-o", "out", "--from", "base.hex", "--to", "red.hex", "--to", "blue.hex"});
  EXPECT_EQ(read_picture("out/red/hair/long.png"), "rs.r");
  EXPECT_EQ(read_picture("out/blue/hair/long.png"), "ba.b");
  write_picture("before.png", "bab");
  write_picture("gold.png", "yxy");
  write_picture("bald.png", "y.y");
  succeed({"recolor", "art", "-o", "out", "--before", "before.png", "--after", "gold.png", "--after", "bald.png"});
  EXPECT_EQ(read_picture("out/gold/hair/long.png"), "xy.x");
  EXPECT_EQ(read_picture("out/bald/hair/long.png"), ".y..");
}

TEST_F(Recolor, AnAsepriteFileKeepsAllButItsColours) {
  const auto sprite = [](const std::string& body, const std::string& hat) {
    return AsepriteBuilder({{2, 1}}, 70)
        .layer("body")
        .layer("hat")
        .tags({{"run", 0, 1, Direction::pingpong, 3}})
        .slice({"hit", {{0, {0, 0, 1, 1}}}})
        .raw_cel({0, {0, 0, 2, 1}}, rgba_bytes(art::image(body).pixels))
        .user_text("event:step")
        .raw_cel({1, {0, 0, 2, 1}}, rgba_bytes(art::image(hat).pixels))
        .frame(30)
        .linked_cel({1}, 0)
        .bytes();
  };
  write_file("a.aseprite", sprite("ab", ".a"));
  succeed({"recolor", "a.aseprite", "-o", "all", pair_of('a', 'x')});
  EXPECT_EQ(read_file("all/a.aseprite"), sprite("xb", ".x"));
  succeed({"recolor", "a.aseprite", "-o", "hat", pair_of('a', 'x'), "--layer", "h*"});
  EXPECT_EQ(read_file("hat/a.aseprite"), sprite("ab", ".x"));
  expect_refusal({"recolor", "a.aseprite", "-o", "no", pair_of('a', 'x'), "--layer", "hta"}, 1, "did you mean \"hat\"");
}

TEST_F(Recolor, AnIndexedSpriteSplitsAnEntryThatMustChangeInOnlyOnePlace) {
  write_file("a.aseprite", AsepriteBuilder({.canvas = {2, 1}, .depth = 8})
                               .palette(art::image("tab").pixels)
                               .layer("body")
                               .layer("hat")
                               .cel({0, {0, 0, 2, 1}}, {1, 2})
                               .cel({1, {0, 0, 2, 1}}, {1, 1})
                               .bytes());
  const std::vector<std::pair<std::string, const char*>> cases{
      {"--jobs=1", "xb xx"}, {"--layer=hat", "ab xx"}, {"--rect=1,0,1,1", "ab ax"}};
  for (const auto& [flag, wanted] : cases) {
    succeed({"recolor", "a.aseprite", "-o", "out", pair_of('a', 'x'), flag});
    EXPECT_EQ(cels_in("out/a.aseprite"), wanted) << flag;
  }
}

TEST_F(Recolor, AGreySpriteBecomesRgbWithAWarningAndTilesChangeToo) {
  write_file("grey.aseprite", AsepriteBuilder({.canvas = {1, 1}, .depth = 16}).layer("a").cel({}, {7, 255}).bytes());
  expect_refusal({"recolor", "grey.aseprite", "-o", "out", "--map", "070707=" + hex('x')}, 0, "becomes an RGB sprite");
  EXPECT_EQ(cels_in("out/grey.aseprite"), "x");
  write_file("map.aseprite", AsepriteBuilder({.canvas = {2, 1}})
                                 .tileset({1, 1}, 3, rgba_bytes(art::image(".ab").pixels))
                                 .layer("ground", {.type = AsepriteBuilder::tilemap})
                                 .tilemap_cel({0, {0, 0, 2, 1}}, {2, 1})
                                 .bytes());
  succeed({"recolor", "map.aseprite", "-o", "out", pair_of('a', 'x')});
  EXPECT_EQ(cels_in("out/map.aseprite"), "bx");
  expect_refusal({"recolor", "map.aseprite", "-o", "out", pair_of('a', 'x'), "--rect", "0,0,1,1"}, 1, "tiles cannot");
}

TEST_F(Recolor, TheWrongSourcePaletteWarnsThatNoPixelChanged) {
  write_picture("hat.png", "ab");
  write_hex("wrong.hex", "mn");
  write_hex("red.hex", "rs");
  const Words command{"recolor", "hat.png", "--from", "wrong.hex", "--to", "red.hex", "-o", "out"};
  Words strict = command;
  strict.emplace_back("--strict");
  expect_refusal(strict, 1, "no pixel changed");
  EXPECT_FALSE(std::filesystem::exists("out"));
  expect_refusal(command, 0, "hat.png: warning: no pixel changed");
}

TEST_F(Recolor, AColourOutsideThePaletteIsListedWithItsPixels) {
  write_picture("shirt.png", "abcddd");
  write_hex("base.hex", "abc");
  write_hex("red.hex", "rst");
  expect_contains(succeed({"recolor", "shirt.png", "-o", "out", "--from", "base.hex", "--to", "red.hex"}),
                  "outside the source palette:\n  " + hex('d') + "   in 3 pixels of shirt.png\n");
}

TEST_F(Recolor, ANearMissIsReportedAndChangesOnlyWithinATolerance) {
  const Color near{0x3a, 0x5a, 0x90, 255};
  write_row("a.png", {near, {0x38, 0x58, 0x90, 255}});
  for (const char* tolerance : {"0", "1"}) {
    expect_contains(succeed({"recolor", "a.png", "-o", "out", "--map", "385890=ffffff", "--tolerance", tolerance}),
                    "3a5a90   is 2 off 385890, in 1 pixel of a.png");
    EXPECT_EQ(image_in("out/a.png").pixels, (std::vector{near, white}));
  }
  expect_contains(succeed({"recolor", "a.png", "-o", "out", "--map", "385890=ffffff", "--tolerance", "2"}), "Snapped");
  EXPECT_EQ(image_in("out/a.png").pixels, (std::vector{white, white}));
}

TEST_F(Recolor, ADryRunCountsAndListsAndWritesOnlyTheContactSheet) {
  write_picture("art/a.png", "aab");
  write_row("art/b.png", {{98, 167, 253, 255}});
  Words command{
      "recolor", "art", "-o", "out", pair_of('a', 'x'), pair_of('m', '.'), "--dry-run", "--contact-sheet=s.png"};
  const Outcome outcome = run_spritepipe(command);
  expect_contains(outcome.out,
                  "        2  art/a.png\n        0  art/b.png\nUnused pairs:\n  " + hex('m') + "=transparent");
  expect_contains(outcome.err, "no pixel has the colour " + hex('m'));
  EXPECT_FALSE(std::filesystem::exists("out"));
  // Enlarged eight times, before and then after.
  const std::string sheet = read_picture("s.png");
  expect_contains(sheet, std::string(16, 'a') + "bbbbbbbb????" + std::string(16, 'x') + "bbbbbbbb");
  command.emplace_back("--json");
  const std::string json = run_spritepipe(command).out;
  expect_matches_schema("recolor", json);
  expect_json_contains(json, R"({"file": "art/a.png", "changedPixels": [2]})");
}

TEST_F(Recolor, BadInputIsNamedAndWritesNothing) {
  write_picture("art/a.png", "ab");
  write_picture("other/a.png", "xx");
  write_hex("two.hex", "ab");
  write_hex("twice.hex", "aa");
  write_hex("other/two.hex", "xy");
  write_hex("short.hex", "x");
  const std::string map = pair_of('a', 'x');
  const std::vector<std::tuple<Words, int, std::string>> cases{
      {{"--from=two.hex", "--to=short.hex"}, 1, "short.hex: error: its length is 1, but that of two.hex is 2"},
      {{"--from=twice.hex", "--to=two.hex"}, 1, hex('a') + " is mapped twice"},
      {{"--before=other/a.png", "--after=art/a.png"}, 1, "pixel 1,0: " + hex('x') + " of other/a.png is mapped twice"},
      {{"--from=two.hex", "--to=two.hex", "--to=other/two.hex"}, 1, "is also that of two.hex"},
      {{map, pair_of('a', 'y')}, 2, hex('a') + " is mapped twice"},
      {{"--map=12345=ffffff"}, 2, "\"12345\" is not a colour"},
      {{"--map=123456"}, 2, "is not FROM=TO"},
      {{"--from=two.hex"}, 2, "go together"},
      {{}, 2, "give the colours"},
      {{map, "--in-place"}, 2, "not both"},
      {{map, "--rect=0,0,0,1"}, 2, "--rect"},
      {{map, "other"}, 1, "would land on out/a.png"},
      {{map, "missing.png"}, 1, "missing.png"},
      {{map, "--contact-sheet=art/a.png"}, 1, "would overwrite a source"}};
  for (auto [flags, status, message] : cases) {
    flags.insert(flags.begin(), {"recolor", "-o", "out", "art"});
    expect_refusal(flags, status, message);
    EXPECT_FALSE(std::filesystem::exists("out")) << message;
  }
#ifdef _WIN32
  const std::string alias = "ART";
#else
  const std::string alias = "alias";
  std::filesystem::create_directory_symlink("art", alias);
#endif
  expect_refusal({"recolor", "art", "-o", alias, map}, 1, "would overwrite a source");
  EXPECT_EQ(read_picture("art/a.png"), "ab");
}

TEST_F(Recolor, InPlaceChangesEveryFileOrNone) {
  write_picture("art/a.png", "ab");
  write_text("art/z.png", read_text("art/a.png").substr(0, 60));
  expect_refusal({"recolor", "art", "--in-place", pair_of('a', 'x')}, 1, "art/z.png");
  EXPECT_EQ(read_picture("art/a.png"), "ab");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator("art"), {}), 2);

  // A file that is named twice is swapped once.
  std::filesystem::remove("art/z.png");
  succeed({"recolor", "art", "art/a.png", "--in-place", pair_of('a', 'b'), pair_of('b', 'a')});
  EXPECT_EQ(read_picture("art/a.png"), "ba");
}

}  // namespace
}  // namespace spritepipe::testing
