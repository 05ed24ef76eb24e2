#include "support/studio_art.hpp"

namespace spritepipe::testing {
namespace {

using studio::PaletteEditor;
using Colors = std::vector<Color>;
constexpr auto whole_ramp = PaletteEditor::Scope::ramp;

const Colors drawn_colors{{200, 0, 0, 255}, {0, 100, 0, 255}, {0, 0, 40, 128}, {90, 90, 90, 255}};

PaletteEditor editor_of_four() { return PaletteEditor({studio::ramp_of("cloth", drawn_colors)}); }
Colors worn_colors(const PaletteEditor& editor) { return editor.colors(*editor.ramp()); }

TEST(PaletteEditor, OneEditSetsTheSelectedEntriesAndNoOthers) {
  PaletteEditor editor = editor_of_four();
  editor.select(1);
  editor.toggle(3);
  editor.type_color(" #C89614 ");

  EXPECT_EQ(worn_colors(editor), (Colors{drawn_colors[0], ochre, drawn_colors[2], ochre}));
  expect_contains(refusal([&] { editor.type_color("teal"); }), "\"teal\" is not a colour");
}

TEST(PaletteEditor, TheFirstEditStartsAVariantAndLeavesTheDrawnColoursAlone) {
  PaletteEditor editor = editor_of_four();
  EXPECT_FALSE(editor.unsaved());
  editor.set_color(ochre);

  EXPECT_EQ(editor.worn(*editor.ramp())->name, "custom");
  EXPECT_EQ(editor.ramp()->drawn, drawn_colors);
  EXPECT_TRUE(editor.unsaved());
  editor.undo();
  EXPECT_FALSE(editor.unsaved());
}

TEST(PaletteEditor, OneEntryIsCopiedToManyAndARunToThoseAfterIt) {
  PaletteEditor editor = editor_of_four();
  editor.copy();
  editor.select(2);
  editor.select_through(3);
  editor.paste();
  EXPECT_EQ(worn_colors(editor), (Colors{drawn_colors[0], drawn_colors[1], drawn_colors[0], drawn_colors[0]}));

  editor.select(0);
  editor.toggle(1);
  editor.copy();
  editor.select(2);
  editor.paste();
  EXPECT_EQ(worn_colors(editor), (Colors{drawn_colors[0], drawn_colors[1], drawn_colors[0], drawn_colors[1]}));
}

TEST(PaletteEditor, AnOverlayMovesColoursByItsAlphaAndKeepsTheirOwn) {
  PaletteEditor editor = editor_of_four();
  editor.adjust(model::overlay_of({9, 9, 9, 0}), whole_ramp);
  EXPECT_FALSE(editor.can_undo());

  editor.adjust(model::overlay_of({100, 200, 140, 51}), whole_ramp);
  EXPECT_EQ(worn_colors(editor),
            (Colors{{180, 40, 28, 255}, {20, 120, 28, 255}, {20, 40, 60, 128}, {92, 112, 100, 255}}));
  editor.adjust(model::overlay_of({1, 2, 3, 255}), whole_ramp);
  EXPECT_EQ(worn_colors(editor), (Colors{{1, 2, 3, 255}, {1, 2, 3, 255}, {1, 2, 3, 128}, {1, 2, 3, 255}}));
}

TEST(PaletteEditor, AnAdjustmentSeesOnlyTheSelectionWhenThatIsItsScope) {
  PaletteEditor editor = editor_of_four();
  editor.select(1);
  editor.toggle(2);
  editor.adjust(model::gradient_through({{0, 0, 0, 255}, white}), PaletteEditor::Scope::selection);
  EXPECT_EQ(worn_colors(editor), (Colors{drawn_colors[0], white, {0, 0, 0, 128}, drawn_colors[3]}));
}

TEST(PaletteEditor, ATransparentEntryComesBackWithItsColour) {
  PaletteEditor editor = editor_of_four();
  editor.select(2);
  editor.toggle_transparent();
  EXPECT_EQ(worn_colors(editor)[2].a, 0);
  editor.toggle_transparent();
  EXPECT_EQ(worn_colors(editor), drawn_colors);
}

TEST(PaletteEditor, AWholeDragIsOneStepAndCountsFromItsStart) {
  PaletteEditor editor = editor_of_four();
  editor.start_drag();
  for (const float value : {-1.0F, -0.9F, -0.5F}) editor.adjust(model::shift_by({.lightness = value}), whole_ramp);
  editor.end_drag();
  const Colors halved = worn_colors(editor);
  EXPECT_EQ(halved[0], model::shifted(drawn_colors[0], {.lightness = -0.5F}));

  editor.undo();
  EXPECT_EQ(worn_colors(editor), drawn_colors);
  EXPECT_FALSE(editor.can_undo());
  editor.redo();
  EXPECT_EQ(worn_colors(editor), halved);
}

TEST(PaletteEditor, ANewEditDropsWhatCouldBeRedone) {
  PaletteEditor editor = editor_of_four();
  editor.set_color(ochre);
  editor.undo();
  EXPECT_TRUE(editor.can_redo());
  editor.set_color(felt);
  EXPECT_FALSE(editor.can_redo());
}

TEST(PaletteEditor, RangesAndStepsFollowTheListAndNotTheStoredOrder) {
  PaletteEditor editor = editor_of_four();
  editor.move(3, 1);
  editor.select(0);
  editor.select_through(1);
  EXPECT_EQ(editor.selection(), (std::set{0, 1, 3}));
  editor.select_next(1);
  EXPECT_EQ(editor.selection(), (std::set{3}));
}

TEST(PaletteEditor, NamesThatWouldClashOrLeaveTheFolderAreRefused) {
  PaletteEditor editor = editor_of_four();
  editor.rename(0, "dark");
  editor.add_variant("Red");
  expect_contains(refusal([&] { editor.rename(1, "dark"); }), "already has an entry");
  expect_contains(refusal([&] { editor.add_variant("red"); }), "already has a variant");
  expect_contains(refusal([&] { editor.add_variant("../red"); }), "cannot name a variant");
  expect_contains(refusal([&] { editor.add_variant("base"); }), "as drawn");
  EXPECT_EQ(editor.ramp()->variants.size(), 1U);
}

TEST(PaletteEditor, AnImportPairsByNameOrElseByIndex) {
  PaletteEditor editor = editor_of_four();
  editor.rename(3, "trim");
  editor.import_palette({.entries = {{ochre, "trim"}}}, "trim.gpl");
  EXPECT_EQ(worn_colors(editor), (Colors{drawn_colors[0], drawn_colors[1], drawn_colors[2], ochre}));

  const Colors four{shade, light, eye, felt};
  editor.import_palette(model::palette_of(four), "four.hex");
  EXPECT_EQ(worn_colors(editor), four);
  expect_contains(refusal([&] { editor.import_palette(model::palette_of(Colors{eye}), "one.hex"); }),
                  "one.hex: error: it has 1 colours, but the ramp \"cloth\" has 4");
}

}  // namespace
}  // namespace spritepipe::testing
