#include <algorithm>
#include <set>

#include "base/json.hpp"
#include "support/pack_files.hpp"

namespace spritepipe::testing {
namespace {

class Export : public ::testing::Test {
  Workspace workspace_;
};

std::string on_one_line(const std::string& file) {
  return json_text(parse_json(text_in(read_file(file)), file), JsonStyle::line);
}

std::string bare(std::string text) {
  std::erase(text, ' ');
  return text;
}

std::string rendered_again(const std::string& input) {
  succeed({"build", input, "-o", "again.spak"});
  succeed({"render", "again.spak", "-o", "again.png"});
  return read_picture("again.png");
}

TEST_F(Export, ThreeLayersAndFourTagsGiveTwelveClipsThatBuildReadsBack) {
  model::Sprite hero = art::sprite("cast/hero", {"a.", "b.", "c.", "d.", "e."});
  hero.layers.push_back(art::layer("hat", {".f", ".g", ".h", ".i", ".j"}));
  hero.layers.push_back(art::layer("sword", {"k.", "", "", "", "m."}));
  hero.clips = {{"idle", 0, 0}, {"run", 1, 2}, {"jump", 3, 3}, {"die", 3, 4}};
  write_pack("a.spak", {hero});
  EXPECT_EQ(succeed({"export", "a.spak", "-o", "out", "--as", "frames"}), "out: 18 files\n");
  EXPECT_EQ(read_picture("out/cast/hero/hat/run/1.png"), ".h");
  EXPECT_EQ(read_picture("out/cast/hero/sword/jump/0.png"), "..");

  succeed({"build", "out", "--sequences", "-o", "again.spak"});
  const Pack again = open_pack("again.spak");
  EXPECT_EQ(again.count(Kind::sprite), 12);
  EXPECT_EQ(art::text(art::drawn(again, "cast/hero/main/die", 1)), "e.");

  succeed({"export", "a.spak", "-o", "hat", "--as", "frames", "--layer", "hat"});
  EXPECT_EQ(files_below("hat").size(), 6);
}

TEST_F(Export, FramesInNoClipAreNotLostAndAStaleFrameIsPointedOut) {
  model::Sprite hero = art::sprite("hero", {"a", "b"});
  hero.clips = {{"all", 1, 1}};
  write_pack("a.spak", {hero});
  succeed({"export", "a.spak", "-o", "out", "--as", "frames"});
  EXPECT_EQ(files_below("out"), (Paths{"hero/main/all/0.png", "hero/main/all_2/0.png", "hero/main/all_2/1.png"}));
  write_picture("out/hero/main/all/1.png", "z");
  expect_refusal({"export", "a.spak", "-o", "out", "--as", "frames"}, 0, "all/1.png: warning: lies past the end");
}

TEST_F(Export, NoNameWritesOutsideTheFolderOrOverAnothersFile) {
  model::Sprite first = art::sprite("../up", {"a"});
  first.layers.front().name = "/etc";
  first.clips = {{"..", 0, 0}, {"a/b", 0, 0}, {"a:b", 0, 0}};
  write_pack("a.spak", {first, art::sprite("__/up", {"b"}), art::sprite("__/UP", {"c"})});
  succeed({"export", "a.spak", "-o", "top/frames", "--as", "frames", "--layer", "/etc"});
  succeed({"export", "a.spak", "-o", "top/sheets", "--as", "aseprite"});
  const Paths files = files_below("top");
  EXPECT_EQ(
      std::ranges::count_if(files, [](const std::string& file) { return file.starts_with("frames/__/up/_etc/"); }), 3);
  Paths pictures;
  for (const std::string& file : files) {
    if (file.starts_with("sheets/__/") && file.ends_with(".json")) pictures.insert(rendered_again("top/" + file));
  }
  EXPECT_EQ(pictures, (Paths{"a", "b", "c"}));
  EXPECT_EQ(files.size(), 9);
}

TEST_F(Export, ASheetBuildsToTheSamePackAsItsSource) {
  write_hero("hero");
  succeed({"build", "hero.json", "-o", "a.spak"});
  succeed({"export", "a.spak", "-o", "out", "--as", "aseprite"});
  expect_matches_schema("aseprite-export", read_text("out/hero.json"));
  succeed({"build", "out", "-o", "b.spak"});
  EXPECT_EQ(succeed({"diff", "a.spak", "b.spak"}), "No changes\n");
}

TEST_F(Export, ASheetIsTrimmedAndPaddedAndHoldsEachPictureOnce) {
  write_pack("a.spak", {art::sprite("hero", {"ab./...", ".../.ab", ".../...", "..c/..."})});
  succeed({"export", "a.spak", "-o", "out", "--as", "aseprite"});
  const std::string sheet = read_picture("out/hero.png");
  EXPECT_EQ(std::ranges::count(sheet, 'a'), 1);
  expect_contains(sheet, "ab.");
  expect_contains(bare(on_one_line("out/hero.json")),
                  R"("trimmed":true,"spriteSourceSize":{"x":1,"y":1,"w":2,"h":1},"sourceSize":{"w":3,"h":2})");
  EXPECT_EQ(rendered_again("out"), "ab.........c/....ab......");
}

TEST_F(Export, AnOutfitLeavesDressedDyedAndMirroredWithItsSlicesAndEvents) {
  write_cast("a.spak");
  const std::vector<std::string> outfit{"export",          "a.spak",        "--wear=hat/cap",
                                        "--dye=felt=gold", "--facing=left", "--map=" + hex('c') + "=" + hex('x'),
                                        "--name=knight"};
  for (const std::string form : {"aseprite", "frames"}) {
    std::vector<std::string> command = outfit;
    command.insert(command.end(), {"--as", form, "-o", form});
    succeed(command);
  }
  EXPECT_EQ(read_picture("frames/knight/flat/run/1.png"), ".gxx");
  EXPECT_EQ(rendered_again("aseprite/knight.json"), "..gb.gxx");
  const std::string json = bare(on_one_line("aseprite/knight.json"));
  expect_contains(json, R"("frameTags":[{"name":"run","from":0,"to":1,"direction":"forward"}])");
  expect_contains(json, R"("duration":40})");
  expect_contains(json, R"("keys":[{"frame":1,"bounds":{"x":3,"y":0,"w":1,"h":1})");
  expect_contains(json, R"("cels":[{"frame":1,"data":"event:step"}])");
}

TEST_F(Export, SpritesStackAndTakePalettes) {
  write_cast("a.spak");
  succeed(
      {"export", "a.spak", "-o", "out", "--as=aseprite", "--sprite=hero", "--sprite=hat/cap", "--palette=felt/gold"});
  EXPECT_EQ(rendered_again("out"), "bg..ccg.");
}

TEST_F(Export, ASourceIsSetAsideButAnEarlierExportIsReplaced) {
  write_hero("art/hero");
  write_picture("art/a.png", "a");
  const std::string source = read_text("art/hero.json");
  succeed({"build", "art", "-o", "a.spak"});
  const Outcome outcome = run_spritepipe({"export", "a.spak", "-o", "art", "--as", "aseprite"});
  EXPECT_EQ(outcome.status, 0);
  for (const char* kept : {"art/.hero.old-1.json", "art/.hero.old-1.png", "art/.a.old-1.png"})
    expect_contains(outcome.err, kept);
  EXPECT_EQ(read_text("art/.hero.old-1.json"), source);
  for (int round = 0; round < 2; ++round) succeed({"export", "a.spak", "-o", "out", "--as", "aseprite"});

  write_hero("more/atlas");
  expect_contains(run_spritepipe({"export", "a.spak", "-o", "more", "--as", "atlas"}).err, "more/.atlas.old-1.json");
  for (int round = 0; round < 2; ++round) succeed({"export", "a.spak", "-o", "out", "--as", "atlas"});
}

TEST_F(Export, AStackKeepsTheSlicesAndEventsOfAllItsSprites) {
  std::filesystem::copy_file(repository_path("tests/golden/format-1.spak"), "a.spak");
  succeed(
      {"export", "a.spak", "-o", "out", "--as", "aseprite", "--sprite", "hat/red", "--sprite", "doll", "--name", "x"});
  for (const char* part : {"\"hand\"", "event:step"}) expect_contains(read_text("out/x.json"), part);
}

TEST_F(Export, WrongFlagsAreNamedAndWriteNothing) {
  write_cast("a.spak");
  const std::vector<std::tuple<const char*, const char*, int, const char*>> cases{
      {"frames", "--sprite=heor", 1, "did you mean \"hero\""},
      {"frames", "--layer=mian", 1, "did you mean \"main\""},
      {"aseprite", "--wear=hat/cpa", 1, "did you mean \"hat/cap\""},
      {"aseprite", "--name=one", 2, "--name names one export"},
      {"atlas", "--sprite=hero", 2, "writes the whole pack"},
      {"unity", "-j1", 2, "unity"}};
  for (const auto& [form, flag, status, message] : cases)
    expect_refusal({"export", "a.spak", "-o", "out", "--as", form, flag}, status, message);
  EXPECT_FALSE(std::filesystem::exists("out"));
}

// tests/browser runs the shader itself.
TEST_F(Export, TheAtlasHoldsThePacksTexturesAndTheShaderOfTheManual) {
  write_cast("a.spak");
  succeed({"export", "a.spak", "-o", "out", "--as", "atlas"});
  EXPECT_EQ(files_below("out"), (Paths{"atlas.json", "lookup.glsl", "lut.png", "page0.png"}));
  expect_matches_schema("atlas", read_text("out/atlas.json"));
  const Pack pack = open_pack("a.spak");
  const model::Image page = formats::decode_image(read_file("out/page0.png"), "page0.png");
  EXPECT_TRUE(std::ranges::equal(page.pixels, pack.pages().texels, {}, &Color::r));
  const model::Image lut = formats::decode_image(read_file("out/lut.png"), "lut.png");
  EXPECT_TRUE(std::equal(pack.lut().begin(), pack.lut().end(), lut.pixels.begin()));
  expect_contains(read_text(repository_path("docs/exporting.md")), read_text("out/lookup.glsl"));
}

}  // namespace
}  // namespace spritepipe::testing
