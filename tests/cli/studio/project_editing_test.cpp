#include "formats/image/image_file.hpp"
#include "studio/frame_edits.hpp"
#include "support/command_line.hpp"
#include "support/studio_art.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;
using studio::Frames;

class EditingAProject : public ::testing::Test {
 protected:
  static studio::Studio started() {
    write_project();
    return opened(".");
  }

  void settle() {
    reload(studio_, [&] { return !studio_.is_building(); });
  }
  void make(const studio::ProjectEdits& edits) {
    studio_.change_project([&](studio::ProjectEditor& project) { project.edit(edits); });
    settle();
  }
  void edit_text(const std::string& from, const std::string& to) {
    std::string text = read_text("spritepipe.json");
    write_text("spritepipe.json", text.replace(text.find(from), from.size(), to));
  }
  [[nodiscard]] Rect first_box() const { return studio::editable_slices(studio_.figure).at(0).info.bounds; }

  Workspace workspace_;
  studio::Studio studio_ = started();
};

TEST_F(EditingAProject, AnEditShowsBeforeItIsSavedAndUndoingItAfterASaveGivesTheFileBack) {
  const std::string original = read_text("spritepipe.json");
  make(studio::duration_edits(studio_.figure, Frames::whole_clip, "45"));
  EXPECT_EQ(studio_.figure.steps().at(1).duration, 45ms);
  EXPECT_EQ(read_text("spritepipe.json"), original);
  studio_.save();
  expect_contains(read_text("spritepipe.json"),
                  R"("edits": {"body": {"frames": {"idle:0": {"duration": 45}, "idle:1")");
  EXPECT_FALSE(studio_.unsaved());
  succeed({"build", ".", "-o", ".out/edited.spak"});
  succeed({"verify", ".out/edited.spak", "."});

  studio_.change_project(&studio::ProjectEditor::undo);
  EXPECT_TRUE(studio_.unsaved());
  studio_.save();
  EXPECT_EQ(read_text("spritepipe.json"), original);
}

TEST_F(EditingAProject, ABoxAndThePivotLandWhereTheyWereDraggedOnAMirroredFigure) {
  studio_.figure.face(Facing::left);
  make(studio::slice_edits(studio_.figure, Frames::this_one, "hit", {-3, -5, 2, 3}));
  EXPECT_EQ(first_box(), (Rect{-3, -5, 2, 3}));
  make(studio::pivot_edits(studio_.figure, {1, -2}, studio_.project()));
  make(studio::pivot_edits(studio_.figure, {1, 0}, studio_.project()));
  EXPECT_EQ(first_box(), (Rect{-5, -3, 2, 3}));
  EXPECT_EQ(studio_.figure.pack().sprite(studio_.figure.pack().find<SpriteId>("hat/cap")).pivot, (Point{2, 6}));
}

TEST_F(EditingAProject, TheArtsOwnEventsAndBoxesCanBeTakenOffOneFrame) {
  studio_.figure.play("run");
  studio_.figure.step(1);
  make(studio::event_edits(studio_.figure, " dust,, land "));
  EXPECT_EQ(studio_.figure.steps().at(1).events, (std::vector<std::string>{"dust", "land"}));
  make(studio::slice_edits(studio_.figure, Frames::this_one, "hit", {}));
  EXPECT_TRUE(studio::editable_slices(studio_.figure).empty());
  expect_contains(refusal([&] { make(studio::duration_edits(studio_.figure, Frames::this_one, "soon")); }),
                  "not a duration");
}

TEST_F(EditingAProject, AFileThatChangesMeanwhileKeepsBothSidesWork) {
  make(studio::duration_edits(studio_.figure, Frames::this_one, "45"));
  edit_text("// Kept", R"("edits": {"body": {"frames": {"idle:1": {"duration": 7}}}}, // Kept)");
  reload(studio_, [&] { return studio_.figure.steps().at(1).duration == 7ms; });
  EXPECT_EQ(studio_.figure.steps().at(0).duration, 45ms);
  edit_text("// Kept", "// Just now. Kept");
  studio_.save();
  expect_contains(read_text("spritepipe.json"),
                  R"({"idle:1": {"duration": 7}, "idle:0": {"duration": 45}}}}, // Just now.)");
}

TEST_F(EditingAProject, AFailedSaveSaysWhyAndKeepsTheEdits) {
  make(studio::duration_edits(studio_.figure, Frames::this_one, "45"));
  edit_text(R"("sources":)", R"("sources"?)");
  expect_contains(refusal([&] { studio_.save(); }), "spritepipe.json:3:");
  EXPECT_TRUE(studio_.unsaved());
  edit_text("?", ":");
  studio_.save();
  expect_contains(read_text("spritepipe.json"), R"("duration": 45)");
}

TEST_F(EditingAProject, APlainPictureGetsAProjectOfItsOwnAndStaysAsItIs) {
  write_picture("loose/coin.png", "ab/cd");
  const Bytes art = read_file("loose/coin.png");
  studio_ = opened("loose/coin.png");
  studio_.start_project();
  make(studio::pivot_edits(studio_.figure, {-1, -1}, studio_.project()));
  studio_.save();
  succeed({"build", "loose/coin.spritepipe.json", "-o", "coin.spak"});
  EXPECT_EQ(open_pack("coin.spak").sprite({0}).pivot, (Point{0, 1}));
  EXPECT_EQ(read_file("loose/coin.png"), art);
  expect_contains(refusal([&] { opened("coin.spak").start_project(); }), "a pack cannot be edited");
}

TEST_F(EditingAProject, AnOutfitIsSavedWithItsColoursAndTheCommandAndTheExportsShowIt) {
  studio_.wear_outfit("hero;hat/cap;dye:skin=blue");
  studio_.save_outfit("sailor");
  expect_contains(read_text("spritepipe.json"), R"("outfits": {"sailor": "hero;hat/cap;dye:skin=blue"})");
  EXPECT_EQ(studio_.command_line(), R"(spritepipe build . -o game.spak && spritepipe render game.spak )"
                                    R"(--outfit "hero;hat/cap;dye:skin=blue" --facing right --clip idle -o shown.gif)");

  // A colour that is not saved yet has no name, and is written out.
  studio_.editor.set_color(ochre);
  studio_.export_shown(".out/sheet.png", 3);
  studio_.export_shown(".out/clip.gif", 1);
  EXPECT_EQ(model::cropped(formats::decode_image(read_file(".out/sheet.png"), ""), {0, 0, 8, 8}), staged(studio_));
  EXPECT_EQ(formats::decode_image(read_file(".out/clip.gif"), ""), staged(studio_));
}

}  // namespace
}  // namespace spritepipe::testing
