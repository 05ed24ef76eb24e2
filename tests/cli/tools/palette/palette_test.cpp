#include "support/command_line.hpp"
#include "support/palette_text.hpp"

namespace spritepipe::testing {
namespace {

TEST(PaletteCommand, ConvertKeepsWhatTheFormatCanHoldAndRefusesToLoseAlpha) {
  const Workspace workspace;
  write_text("named.gpl", "GIMP Palette\n255 1 2 rosé\n0 0 0\n0 0 0\n");
  write_text("clear.hex", "ff010280\n11223300\n");
  for (const std::string extension : {"gpl", "pal", "hex", "txt", "act", "ase", "png"}) {
    const std::string file = "out/a." + extension;
    succeed({"palette", "convert", "named.gpl", "-o", file});
    const bool names = extension == "gpl" || extension == "ase";
    EXPECT_EQ(decoded_file(file), names ? "ff0102:rosé 000000 000000" : "ff0102 000000 000000") << file;
    if (extension == "act" || extension == "ase") {
      expect_refusal({"palette", "convert", "clear.hex", "-o", file}, 1, "ff010280");
    } else {
      succeed({"palette", "convert", "clear.hex", "-o", file});
      EXPECT_EQ(decoded_file(file), "ff010280 11223300") << file;
    }
  }
  expect_refusal({"palette", "convert", "clear.hex", "-o", "a.css"}, 1, "use .gpl");
  expect_refusal({"palette", "convert", "clear.hex", "-o", "./clear.hex"}, 1, "would overwrite a source");
}

TEST(PaletteCommand, ExtractListsTheVisibleColoursOfATreeInTheOrderAsked) {
  const Workspace workspace;
  write_picture("art/1.png", "a.b");
  write_picture("art/deep/2.png", "ccb/cz.");
  for (const auto& [order, wanted] : {std::pair{"first", "abcz"}, {"pixels", "cbaz"}, {"brightness", "zbca"}}) {
    succeed({"palette", "extract", "art", "-o", "out.png", "--sort", order});
    EXPECT_EQ(read_picture("out.png"), wanted) << order;
  }
  write_picture("empty.png", "..");
  expect_refusal({"palette", "extract", "empty.png", "-o", "a.hex"}, 1, "empty.png: error: has no visible pixel");
}

TEST(PaletteCommand, OverlayMovesTheChosenEntriesAndKeepsTheirAlpha) {
  const Workspace workspace;
  write_text("a.hex", "000000 ink\nffffff80\n000000\n");
  succeed({"palette", "overlay", "a.hex", "--color", "ff000033", "-o", "b.hex"});
  EXPECT_EQ(read_text("b.hex"), "330000\nffcccc80\n330000\n");
  succeed({"palette", "overlay", "a.hex", "--color", "00ff00", "--entry", "ink", "--entry", "1-1", "-o", "b.hex"});
  EXPECT_EQ(read_text("b.hex"), "00ff00\n00ff0080\n000000\n");
  expect_refusal({"palette", "overlay", "a.hex", "--color", "00ff00", "--entry", "inc", "-o", "b.hex"}, 1, "\"ink\"");
  expect_refusal({"palette", "overlay", "a.hex", "--color", "00ff00", "--entry", "3", "-o", "b.hex"}, 1, "are 0-2");
}

TEST(PaletteCommand, ShowHasTrueColourSwatchesOnlyWhereWantedAndNoNameCommandsTheTerminal) {
  const Workspace workspace;
  write_text("a.gpl", "GIMP Palette\n1 2 3 ink\x1b[2J\n");
  EXPECT_EQ(succeed({"palette", "show", "a.gpl"}), "a.gpl: 1 colour\n   0 010203   ink\\x1b[2J\n");
  expect_contains(succeed({"palette", "show", "a.gpl", "--swatches", "always"}), "\x1b[48;2;1;2;3m");
}

}  // namespace
}  // namespace spritepipe::testing
