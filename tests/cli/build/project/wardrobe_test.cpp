#include "build/pipeline.hpp"
#include "packs/pack_bytes.hpp"
#include "packs/pack_names.hpp"
#include "packs/scene.hpp"
#include "support/contains.hpp"
#include "support/tailor.hpp"
#include "support/text_art.hpp"
#include "tools/diff/changes.hpp"
#include "tools/verify/verify.hpp"

namespace spritepipe::testing {
namespace {

class WardrobePaths : public Tailor {
 protected:
  [[nodiscard]] std::string shown_with(const model::SceneRequest& scene) {
    return art::text(packs::Scene(baked(), "pack", scene).image(0));
  }
  [[nodiscard]] std::string verdict_on(const Pack& pack) const {
    Diagnostics said;
    tools::verify::verify_pack(files, pack, "pack", {.inputs = {"art"}}, said);
    return said_in(said);
  }
  void add_path(const std::string& entry) { edit(R"("top/{item})", entry + R"(, "top/{item})"); }
  void add_rule(const std::string& rule) { edit(R"("*/body": {)", rule + R"(, "*/body": {)"); }
};

TEST_F(WardrobePaths, CapturesStandInAnyOrderAndWithinAFilesName) {
  add_path(R"({"path": "extra/{clip}/{color}_{item}_{body}.png", "item": "top/{item}"})");
  draw_file("extra/idle/pink_vest_male.png", ".z../.y..");
  draw_file("extra/walk/pink_vest_male.png", ".z...z../.y...y..");
  EXPECT_EQ(shown_with({.wear = {"top/vest=pink"}, .facing = "up", .clip = "idle"}), "syt.");
  EXPECT_EQ(shown_with({.wear = {"top/vest/pink"}, .facing = "down", .clip = "idle"}), "szt.");
}

TEST_F(WardrobePaths, AnOversizeItemHasTheBodyInItsMiddleAndMayLackAnimations) {
  add_path(R"({"path": "hand/{item:pike}/{clip}.png", "grid": [6, 3]})");
  draw_file("hand/pike/idle.png", "z...../....../.....z/....../....../......");
  expect_contains(complaints(), R"(the part "hand/pike" lacks "walk_down", "walk_up")");
  add_rule(R"("hand/pike": {"missingClip": "hide"})");
  EXPECT_EQ(shown_with({.wear = {"hand/pike"}, .facing = "down", .clip = "idle"}), "z...../.sst../.....z");
}

TEST_F(WardrobePaths, WhereTheBodyHasOneRowForAllFacingsAnItemsFirstRowIsUsed) {
  for (const char* body : {"male/light", "male/dark", "female/light", "female/dark"})
    draw_file(std::string("body/") + body + "/climb.png", "sss.");
  draw_file("hat/helm/climb.png", "m.../....");
  add_rule(R"("**": {"missingClip": "hide"})");
  EXPECT_EQ(shown_with({.wear = {"hat/helm"}, .clip = "climb"}), "mss.");
}

TEST_F(WardrobePaths, VerifyProvesEachFileAndDiffNamesAChangedRule) {
  const Pack before = baked();
  EXPECT_EQ(verdict_on(before), "");
  draw_file("hair/long/teal/walk.png", "ab..ab../ab..az..");
  expect_contains(verdict_on(before), "art/hair/long/teal/walk.png");
  EXPECT_EQ(verdict_on(baked()), "");

  edit(R"("hides": "hair")", R"("hides": "beard")");
  Diagnostics said;
  const auto changes = tools::diff::changes_between({before, baked()}, 1, said);
  const auto helm = std::ranges::find(changes, "hat/helm", &tools::diff::Change::name);
  ASSERT_NE(helm, changes.end());
  EXPECT_EQ(helm->details.at(0).value.after, "beard");
}

TEST_F(WardrobePaths, TheBytesDoNotDependOnTheThreads) {
  const Pack pack = baked();
  Diagnostics said;
  const Pack alone = build::build_pack(files, {.inputs = {"art"}, .jobs = 1}, said).value_or(Pack{});
  EXPECT_TRUE(std::ranges::equal(packs::file_bytes(pack), packs::file_bytes(alone)));
}

TEST_F(WardrobePaths, FilesThatNoPathTakesAreReportedOnceUntilTheyAreIgnored) {
  for (int number = 0; number < 100; ++number) draw_file("guides/" + std::to_string(number) + ".png", "z");
  const std::string said = complaints();
  expect_contains(said, "art/guides/0.png: no path of the wardrobe takes this file, nor 99 other files");
  EXPECT_EQ(std::ranges::count(said, '\n'), 1);
  edit(R"("grid": [4, 1],)", R"("grid": [4, 1], "ignore": "guides",)");
  EXPECT_EQ(complaints(), "");
}

TEST_F(WardrobePaths, TwoFilesForOneCellAreBothNamed) {
  add_path(R"({"path": "old/{clip}.png", "item": "hat/cap"})");
  draw("old", "...z");
  const std::string said = complaints();
  expect_contains(said, R"(art/old/idle.png: this and art/hat/cap/idle.png would both be "hat/cap" for "idle")");
  expect_contains(said, "there are 2 such pairs");
}

TEST_F(WardrobePaths, EachWayOutOfAMissingColourBuilds) {
  files.remove("art/top/shirt/male/green/walk.png");
  expect_contains(complaints(), R"("top/shirt" has no such file in "green")");
  const model::SceneRequest walking{.wear = {"top/shirt=green"}, .clip = "walk"};
  add_rule(R"("top/shirt": {"missingColor": "plain"})");
  EXPECT_EQ(shown_with(walking), "svt.");
  edit(R"("plain")", R"("hide")");
  EXPECT_EQ(shown_with(walking), "sst.");
  edit(R"("missingColor": "hide")", R"("missingColor": "drop")");
  EXPECT_THROW(static_cast<void>(shown_with(walking)), Failure);
  EXPECT_EQ(verdict_on(baked()), "");
}

TEST_F(WardrobePaths, RulesThatContradictEachOtherAreRefused) {
  const std::string sound = project;
  for (const auto& [rule, cause] : {std::pair{R"("plume/*": {"excludes": "hat/helm"})", "they exclude each other"},
                                    {R"("hat/h*": {"hides": "plume"})", "one hides the other"},
                                    {R"("hat/h*": {"requires": "plume/tall"})", "in a circle"},
                                    {R"("hat/c*": {"hides": "hat"})", "hides its own slot"},
                                    {R"("hat/h*": {"excludes": "top/shirt"})", "cannot be worn together"}}) {
    project = sound;
    add_rule(rule);
    expect_contains(complaints(), cause);
  }
}

TEST_F(WardrobePaths, AMalformedPathIsRefused) {
  const std::string sound = project;
  for (const auto& [path, cause] : {std::pair{R"("{itme}/{clip}")", "{itme} is no capture"},
                                    {R"("[{item}/{clip}")", "a [ is never closed"},
                                    {R"("{color}/{clip}")", "names neither an item nor a body"},
                                    {R"("hats/{item}/{clip}")", "takes no file"}}) {
    project = sound;
    add_path(path);
    expect_contains(complaints(), cause);
  }
}

TEST_F(WardrobePaths, PlainSourcesMayHaveAFileForEachAnimation) {
  files = {};
  draw("body", "sst.");
  draw("hair/long", "rq..");
  project = R"({
    "sources": [{"files": "**/idle.png", "grid": [4, 1], "layout": "idle"},
                {"files": "**/walk.png", "grid": [4, 1], "layout": "walk"}],
    "layouts": {"idle": {"facings": ["down", "up"], "rows": [{"clip": "idle"}]},
                "walk": {"facings": ["down", "up"], "rows": [{"clip": "walk"}]}},
    "bodies": {"human": {"sprites": "body/*", "slots": ["body", "hair"]}}})";
  EXPECT_EQ(shown_with({.wear = {"hair/long"}, .clip = "walk"}), "rqt.");

  // With this rule release 1 made a part of each file, and games know those names.
  edit(R"("bodies")", R"("parts": {"**": {"missingClip": "hide"}}, "bodies")");
  files.put_text("art/spritepipe.json", project);
  Diagnostics said;
  const Pack pack = build::build_pack(files, {.inputs = {"art"}}, said).value_or(Pack{});
  EXPECT_TRUE(pack.find<PartId>("hair/long/walk"));
}

TEST_F(WardrobePaths, ASheetThatGivesARampItsColoursStaysASpriteButSwatchesDoNot) {
  files = {};
  draw_file("hair.png", "rq./qr.");
  draw_file("swatches.png", "rrqq../rrqq..");
  project = R"({"ramps": {"a": {"colors": "hair.png"}, "b": {"colors": "swatches.png"}}})";
  EXPECT_EQ(packs::names_in(baked(), Kind::sprite), std::vector<std::string>{"hair"});
}

}  // namespace
}  // namespace spritepipe::testing
