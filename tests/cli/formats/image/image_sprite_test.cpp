#include <gtest/gtest.h>
#include <lodepng.h>

#include "formats/image/image_file.hpp"
#include "support/image_builders.hpp"
#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

Bytes png_from_text(const std::string& text) {
  const model::Image image = image_from_text(text);
  Bytes png;
  lodepng::encode(png, rgba_bytes(image.pixels), image.width, image.height);
  return png;
}

class ImageSprite : public ::testing::Test {
 protected:
  model::Sprite read(const std::vector<Bytes>& contents, std::optional<model::Grid> grid = {}) {
    const auto read_image = [&](std::size_t number) {
      return NamedBytes{"hero_" + std::to_string(number), contents[number]};
    };
    return formats::read_image_sprite(contents.size(), read_image, {.grid = grid}, diagnostics);
  }

  Names frames(const std::vector<Bytes>& contents, std::optional<model::Grid> grid = {}) {
    const model::Sprite sprite = read(contents, grid);
    Names texts;
    for (int frame = 0; frame < sprite.frame_count(); ++frame) texts.push_back(frame_text(sprite, frame));
    return texts;
  }

  std::string refusal(const std::vector<Bytes>& contents, std::optional<model::Grid> grid = {}) {
    return refusal_of([&] { read(contents, grid); });
  }

  void expect_every_truncation_refused(const Bytes& whole) {
    for (auto end = whole.begin(); end != whole.end(); ++end)
      expect_contains(refusal({{whole.begin(), end}}), "hero_0");
  }

  Workspace workspace;
  Diagnostics diagnostics;
  const Colors gif_palette{white, red, green, blue};
};

TEST_F(ImageSprite, APlainImageIsOneFrameOf100Milliseconds) {
  const model::Sprite sprite = read({png_from_text("...R/..G./....")});

  EXPECT_EQ(sprite.durations, std::vector<Microseconds>{100ms});
  EXPECT_EQ(frame_text(sprite), "...R/..G./....");
  EXPECT_EQ(sprite.layers.at(0).cels.at(0).position, (Point{2, 0}));
  EXPECT_EQ(sprite.layers.at(0).cels.at(0).image->pixels.size(), 4U);
}

TEST_F(ImageSprite, AGridRunsRowByRowAndEmptyCellsKeepTheirNumbers) {
  const Bytes sheet = png_from_text("R..G../..BB..");

  EXPECT_EQ(frames({sheet}, {{{2, 1}}}), (Names{"R.", ".G", "..", "..", "BB", ".."}));
  EXPECT_EQ(read({sheet}, {{{2, 1}}}).grid_columns, 3);
  EXPECT_EQ(read({sheet}, {{{2, 1}}}).layers.at(0).cels.size(), 3U);
}

TEST_F(ImageSprite, WhatIsDrawnInTheMarginAndTheSpacingIsLeftOutQuietly) {
  const Bytes sheet = png_from_text("BBBBBBBB/BR.BBGGB/BBBBBBBB");

  EXPECT_EQ(frames({sheet}, {{.cell = {2, 1}, .margin = 1, .spacing = 2}}), (Names{"R.", "GG"}));
  EXPECT_TRUE(diagnostics.items().empty());
}

TEST_F(ImageSprite, TheFarMarginMayBeMissingAndIsNeverTakenForACell) {
  EXPECT_EQ(frames({png_from_text("...../.RRGG")}, {{.cell = {2, 1}, .margin = 1}}), (Names{"RR", "GG"}));
  EXPECT_EQ(frames({png_from_text("..../.RG./....")}, {{.cell = {1, 1}, .margin = 1}}), (Names{"R", "G"}));
}

TEST_F(ImageSprite, PixelsBeyondTheLastWholeCellGetAWarningButPaddingDoesNot) {
  EXPECT_EQ(frames({png_from_text("RRGG.")}, {{{2, 1}}}), (Names{"RR", "GG"}));
  EXPECT_EQ(frames({png_from_text("RRGGB")}, {{{2, 1}}}), (Names{"RR", "GG"}));
  expect_contains(only_warning(diagnostics), "cells of 2x1 do not fill the image's 5x1");
}

TEST_F(ImageSprite, AnImageSmallerThanACellIsRefused) {
  expect_contains(refusal({png_from_text("RR")}, {{{4, 4}}}), "2x1 pixels, too small for one cell of 4x4");
}

TEST_F(ImageSprite, TooManyCellsAndTooWideACanvasAreRefusedBeforeDecoding) {
  expect_contains(refusal({png_from_parts({}, {256, 256}, {})}, {{{1, 1}}}), "65536 frames are past the limit");
  expect_contains(refusal({png_from_parts({}, {16'385, 1}, {})}), "canvas is 16385x1");
}

TEST_F(ImageSprite, AStripMayBeLongerThanAnyCanvas) {
  EXPECT_EQ(read({png_from_parts({}, {20'000, 1}, Bytes(80'001))}, {{{100, 1}}}).frame_count(), 200);
}

TEST_F(ImageSprite, ASequenceHasAFrameForEachFileOfAnyFormat) {
  EXPECT_EQ(frames({png_from_text("R."), png_from_text(".."), tga_of(image_from_text(".B"), false)}),
            (Names{"R.", "..", ".B"}));
}

TEST_F(ImageSprite, FramesOfTwoSizesStandOnThePivotWithAWarning) {
  EXPECT_EQ(frames({png_from_text("G"), png_from_text("RRR/BBB")}), (Names{".../.G.", "RRR/BBB"}));
  expect_contains(only_warning(diagnostics), "hero_1: : this frame is 3x2 pixels, but \"hero_0\" is 1x1");
}

TEST_F(ImageSprite, AnimatedPngFramesReplaceOrBlendAndAreKeptClearedOrUndone) {
  const Bytes png = animated_png({{{0, 0}, image_from_text("RRR"), 50},
                                  {{0, 0}, image_from_text(".G"), 0, 2, true},
                                  {{1, 0}, image_from_text(".B"), 200, 1},
                                  {{2, 0}, image_from_text("G"), 10}});

  EXPECT_EQ(frames({png}), (Names{"RRR", "RGR", "R.B", "R.G"}));
  EXPECT_EQ(read({png}).durations, (std::vector<Microseconds>{50ms, 100ms, 200ms, 10ms}));
  EXPECT_TRUE(diagnostics.items().empty());
  expect_every_truncation_refused(png);
}

TEST_F(ImageSprite, AnAnimatedPngsStillPictureIsNoFrameAndAFrameMustLieOnTheCanvas) {
  const AnimatedPngFrame still{{0, 0}, image_from_text("RR")};

  EXPECT_EQ(frames({animated_png({still, {{1, 0}, image_from_text("G")}}, false)}), Names{".G"});
  expect_contains(refusal({animated_png({still, {{2, 0}, image_from_text("G")}})}), "frame 1: 1x1 pixels at 2,0");
}

TEST_F(ImageSprite, AGifThatLacksOnlyItsTrailerOpensWithANote) {
  Bytes gif = gif_from_frames({1, 1}, gif_palette, {{{0, 0, 1, 1}, {1}}, {{0, 0, 1, 1}, {2}}});
  gif.pop_back();

  EXPECT_EQ(frames({gif}), (Names{"R", "G"}));
  EXPECT_EQ(diagnostics.items().at(0).severity, Severity::note);
}

TEST_F(ImageSprite, BmpAndTgaAreReadTheRightWayUp) {
  const model::Image opaque = image_from_text("RGB/BBR");
  const model::Image holed = image_from_text("R.B/.GR");

  EXPECT_EQ(frames({bmp_of(opaque, false), bmp_of(opaque, true), tga_of(holed, false), tga_of(holed, true)}),
            (Names{"RGB/BBR", "RGB/BBR", "R.B/.GR", "R.B/.GR"}));
}

TEST_F(ImageSprite, ARunLengthBmpHasRunsLiteralsAndJumps) {
  // From the bottom: a run, and one past the edge; three literals and their padding; a jump over two pixels.
  const Bytes eight = run_length_bmp({3, 3}, 8, {red, green, blue},
                                     Bytes{2, 1, 2, 2, 0, 0, 0, 3, 2, 1, 2, 0, 0, 0, 0, 2, 2, 0, 1, 1, 0, 1});
  const Bytes four = run_length_bmp({3, 3}, 4, {red, green, blue}, Bytes{3, 0x12, 0, 0, 0, 3, 0x20, 0x10, 0, 1});

  EXPECT_EQ(frames({eight, four}), (Names{"RRG/BGB/GGB", "RRR/BRG/GBG"}));
  expect_every_truncation_refused(eight);
}

TEST_F(ImageSprite, EveryTruncationOfABmpTgaOrGifIsRefused) {
  const model::Image image = image_from_text("RGBRGBRGBRGB/RGBRGBRGBRGB/RGBRGBRGBRGB/RGBRGBRGBRGB");
  expect_every_truncation_refused(bmp_of(image, false));
  expect_every_truncation_refused(tga_of(image, false));
  expect_every_truncation_refused(tga_of(image, true));
  const Bytes gif = gif_from_frames({2, 1}, gif_palette, {{{0, 0, 2, 1}, {1, 2}}});
  expect_every_truncation_refused({gif.begin(), gif.end() - 1});
}

TEST_F(ImageSprite, AGifKeepsItsDurationsAndOneOfZeroIsTheDefault) {
  const Rect all{0, 0, 1, 1};
  const Bytes gif = gif_from_frames({1, 1}, gif_palette, {{all, {1}, 100}, {all, {2}, 1}, {all, {3}, 0}});

  EXPECT_EQ(read({gif}).durations, (std::vector<Microseconds>{1000ms, 10ms, 100ms}));
}

TEST_F(ImageSprite, GifFramesAreKeptClearedOrUndoneAsTheyAsk) {
  const Bytes gif = gif_from_frames({3, 1}, gif_palette,
                                    {{.area = {0, 0, 3, 1}, .indices = {1, 1, 0}, .disposal = 1},
                                     {.area = {0, 0, 2, 1}, .indices = {0, 2}, .disposal = 3},
                                     {.area = {0, 0, 1, 1}, .indices = {3}, .disposal = 2},
                                     {.area = {2, 0, 1, 1}, .indices = {2}}});

  EXPECT_EQ(frames({gif}), (Names{"RR.", "RG.", "BR.", ".RG"}));
  EXPECT_EQ(formats::decode_image(gif, "hero.gif"), image_from_text("RR."));
}

TEST_F(ImageSprite, AGifFrameMayBeInterlacedHaveItsOwnPaletteAndLeaveTheCanvas) {
  const Bytes gif = gif_from_frames({1, 5}, gif_palette,
                                    {{.area = {0, 0, 1, 5}, .indices = {1, 2, 3, 0, 0}, .interlaced = true},
                                     {.area = {0, 4, 2, 2}, .indices = {1, 1, 1, 1}, .own_palette = {white, blue}}});

  EXPECT_EQ(frames({gif}), (Names{"R/./B/./G", "R/./B/./B"}));
}

TEST_F(ImageSprite, ASmallGifOfManyHugeFramesIsRefusedBeforeAnyIsDrawn) {
  const Bytes gif = gif_from_frames({8'000, 8'000}, gif_palette, std::vector<GifFrame>(100, {{0, 0, 1, 1}, {1}}));

  expect_contains(refusal({gif}), "6400000000 pixels in all frames are past the limit");
}

}  // namespace
}  // namespace spritepipe::testing
