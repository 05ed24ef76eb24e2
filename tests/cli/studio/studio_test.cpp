#include "packs/texture_contents.hpp"
#include "support/studio_art.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

class StudioTest : public ::testing::Test {
 protected:
  StudioTest() {
    write_project();
    studio_ = opened(".");
  }

  void wear_hat(const char* part) {
    const Pack& pack = studio_.figure.pack();
    studio_.figure.wear(pack.find<SlotId>("hat"), pack.find<PartId>(part));
  }

  Workspace workspace_;
  studio::Studio studio_{{}};
};

TEST_F(StudioTest, AClickFindsThePixelsEntryAndAnEditShowsAtOnce) {
  studio_.editor.wear("skin", "blue");
  click(studio_, {3, 4});
  EXPECT_EQ(studio_.editor.selection(), (std::set{1}));
  studio_.editor.set_color(ochre);
  studio_.figure.advance(150ms);

  const model::Image picture = staged(studio_);
  EXPECT_EQ(picture.at(0, 4), (Color{0x10, 0x10, 0x80, 255}));
  EXPECT_EQ(picture.at(3, 4), ochre);
  EXPECT_EQ(picture.at(7, 4), eye);
  click(studio_, {0, 4}, true);
  EXPECT_EQ(studio_.editor.selection(), (std::set{0, 1}));
}

TEST_F(StudioTest, RenamingAndReorderingLeaveThePictureTheSame) {
  studio_.editor.wear("skin", "blue");
  const model::Image before = staged(studio_);
  studio_.editor.rename(0, "shade");
  studio_.editor.move(0, 1);
  EXPECT_EQ(staged(studio_), before);
  studio_.save();

  studio::Studio again = opened(".");
  again.editor.wear("skin", "blue");
  EXPECT_EQ(staged(again), before);
  EXPECT_EQ(again.editor.ramp()->listed, (std::vector{1, 0}));
  EXPECT_EQ(again.figure.pack().ramp_entry(RampId{0}, 0).name, "shade");
}

TEST_F(StudioTest, AColourOfNoRampBecomesEditableAndATransparentOneShowsWhatIsBeneath) {
  wear_hat("hat/cap");
  click(studio_, {0, 2});
  EXPECT_EQ(studio_.editor.ramp()->drawn, std::vector{felt});
  EXPECT_FALSE(studio_.editor.unsaved());
  studio_.editor.toggle_transparent();

  EXPECT_EQ(staged(studio_).at(0, 2), shade);
}

TEST_F(StudioTest, APaletteWrittenAsAPictureReadsBackExactly) {
  studio_.editor.set_color({1, 2, 3, 0});
  studio_.editor.select(1);
  studio_.editor.set_color({250, 4, 5, 77});
  const std::vector<Color> edited = studio_.editor.colors(*studio_.editor.ramp());
  studio_.export_palette("out/strip.png");
  studio_.editor.wear("skin", "blue");

  EXPECT_TRUE(studio_.takes_as_palette("out/strip.png"));
  EXPECT_FALSE(studio_.takes_as_palette("art/body.png"));
  studio_.import_palette("out/strip.png");
  EXPECT_EQ(studio_.editor.colors(*studio_.editor.ramp()), edited);
}

TEST_F(StudioTest, TheTimelineHasEachFramesDurationEventsAndSlices) {
  packs::Figure& figure = studio_.figure;
  figure.play("run");
  const std::vector<packs::Step> steps = figure.steps();
  ASSERT_EQ(steps.size(), 2U);
  EXPECT_EQ(steps[0].duration, 50ms);
  EXPECT_EQ(steps[1].duration, 70ms);
  EXPECT_EQ(steps[1].events, std::vector<std::string>{"step"});
  EXPECT_TRUE(figure.slices().empty());

  figure.step(-1);
  EXPECT_EQ(figure.playhead().time, 50ms);
  EXPECT_EQ(figure.slices().at(0).info.bounds, (Rect{1, -7, 3, 2}));
  figure.face(Facing::left);
  EXPECT_EQ(figure.slices().at(0).info.bounds, (Rect{-4, -7, 3, 2}));
}

TEST_F(StudioTest, RandomLooksTryEveryHatAndNeverLoseTheBody) {
  std::mt19937 random(1);
  std::set<std::string> hats;
  for (int n = 0; n < 40; ++n) {
    studio_.randomize_outfit_and_colors(random);
    const Pack& pack = studio_.figure.pack();
    hats.emplace(pack.name(gear(pack, *studio_.figure.character(), "hat")));
    EXPECT_EQ(staged(studio_).at(7, 7), eye);
  }
  EXPECT_EQ(hats, (std::set<std::string>{"", "hat/cap", "hat/crown"}));
}

TEST_F(StudioTest, TheSceneFlagsSetTheStage) {
  const Swap swap{{0x10, 0xd0, 0x90, 255}, {0x70, 0x50, 0xa0, 255}};
  studio_.show_scene({.wear = {"hat/crown"}, .dyes = {"skin=blue"}, .swaps = {swap}, .frame = 3});

  EXPECT_EQ(studio_.figure.clip(), "run");
  EXPECT_EQ(studio_.figure.playhead().frame, 3U);
  EXPECT_EQ(staged(studio_).at(0, 0), ochre);
  EXPECT_EQ(staged(studio_).at(0, 4), (Color{0x10, 0x10, 0x80, 255}));
  EXPECT_EQ(staged(studio_).at(7, 4), felt);
  expect_contains(refusal([&] { studio_.show_scene({.clip = "rum"}); }), "did you mean \"run\"");
}

TEST_F(StudioTest, ASavedSheetShowsWithTheOutfitClipAndEditsKept) {
  wear_hat("hat/crown");
  studio_.figure.play("run");
  studio_.figure.seek(60ms);
  studio_.editor.set_color(felt);
  write_sheet("art/hat/beret", {shade}, {0, 1});
  write_sheet("art/hat/crown", {eye}, {0, 2});
  reload(studio_, [&] { return staged(studio_).at(0, 0) == eye; });

  EXPECT_EQ(studio_.figure.clip(), "run");
  EXPECT_EQ(studio_.figure.playhead().time, 60ms);
  EXPECT_EQ(staged(studio_).at(0, 4), felt);
  EXPECT_TRUE(studio_.editor.unsaved());
}

TEST_F(StudioTest, ABrokenSaveShowsItsErrorAndKeepsTheLastGoodPack) {
  const model::Image before = staged(studio_);
  write_text("art/body.png", read_text("art/body.png").substr(0, 40));
  reload(studio_);
  ASSERT_TRUE(studio_.diagnostics().failed());
  expect_contains(studio_.diagnostics().items().front().file, "body.png");
  EXPECT_EQ(staged(studio_), before);

  write_sheet("art/body", {shade, ochre}, {2, 8});
  reload(studio_, [&] { return !studio_.diagnostics().failed(); });
  EXPECT_EQ(staged(studio_).at(7, 4), ochre);
}

TEST_F(StudioTest, APaletteSavedElsewhereMergesWithUnsavedEdits) {
  studio_.editor.wear("skin", "blue");
  studio_.editor.set_color(felt);
  write_text("skin/blue.hex", "101080\nc89614\n");
  reload(studio_);
  EXPECT_EQ(studio_.editor.colors(*studio_.editor.ramp()), (std::vector{felt, ochre}));

  studio_.editor.undo();
  EXPECT_EQ(studio_.editor.colors(*studio_.editor.ramp())[1], ochre);
  EXPECT_FALSE(studio_.editor.unsaved());
}

TEST_F(StudioTest, ARebuiltPackIsTakenToo) {
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out/game.spak"}).status, 0);
  studio_ = opened("out/game.spak");
  wear_hat("hat/cap");
  write_sheet("art/hat/cap", {eye}, {0, 3});
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out/game.spak"}).status, 0);
  reload(studio_);

  EXPECT_EQ(staged(studio_).at(0, 0), eye);
}

TEST_F(StudioTest, WhatCannotBeOpenedLeavesTheOpenArtInPlace) {
  write_text("bad.spak", "no pack");
  expect_contains(refusal([&] { studio_.open({"bad.spak"}); }), "bad.spak");
  EXPECT_EQ(staged(studio_).at(7, 4), eye);
}

TEST_F(StudioTest, PlainSpritesStackAndComeBackAfterAReload) {
  studio_ = opened("art");
  const Pack& pack = studio_.figure.pack();
  studio_.show({pack.find<SpriteId>("body"), pack.find<SpriteId>("hat/crown")});
  studio_.figure.play("run");
  write_sheet("art/apple", {shade}, {0, 8});
  reload(studio_, [&] { return studio_.figure.pack().count(Kind::sprite) == 4 && !studio_.diagnostics().failed(); });

  EXPECT_EQ(studio_.figure.clip(), "run");
  EXPECT_EQ(staged(studio_).at(7, 0), ochre);
  EXPECT_EQ(staged(studio_).at(7, 4), eye);
}

TEST_F(StudioTest, ThePageViewShowsEachStoredCelOnceInItsColours) {
  const Pack pack = opened("art/body.json").figure.pack();
  const packs::TextureContents contents = packs::texture_contents(pack);
  ASSERT_EQ(contents.pieces.size(), 1U);
  EXPECT_EQ(contents.pieces[0].uses, 4);
  EXPECT_EQ(contents.rows.size(), 1U);

  const int stretch = packs::full_stretch(contents, 0);
  const model::Image page = packs::page_picture(pack, contents, 0, stretch);
  const Rect area = contents.pieces[0].area_on_page();
  EXPECT_EQ(cropped(page, {area.x * stretch, area.y, 8, 6}), cropped(staged(studio_), {0, 2, 8, 6}));
}

}  // namespace
}  // namespace spritepipe::testing
