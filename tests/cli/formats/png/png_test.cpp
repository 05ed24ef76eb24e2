#include <gtest/gtest.h>
#include <lodepng.h>

#include <random>

#include "formats/image/image_file.hpp"
#include "formats/png/png_sheet.hpp"
#include "formats/png/png_unfilter.hpp"
#include "support/image_builders.hpp"
#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

Bytes decoded_by_lodepng(const Bytes& png) {
  Bytes pixels;
  unsigned width = 0;
  unsigned height = 0;
  EXPECT_EQ(lodepng::decode(pixels, width, height, png), 0U);
  return pixels;
}

std::string kind_text(PngKind kind, std::uint32_t seed) {
  return ::testing::PrintToString(std::vector<int>{kind.color_type, kind.depth, kind.interlaced, kind.keyed}) +
         " seed " + std::to_string(seed);
}

std::string png_refusal(const Bytes& png) {
  return refusal_of([&] { (void)formats::decode_image(png, "hero.png"); });
}

const Bytes one_red_scanline{0, 255, 0, 0, 255};

TEST(Png, EveryKindDecodesAsLodepngDecodesIt) {
  for (const PngKind kind : all_png_kinds()) {
    std::uint32_t seed = 0;
    for (const Size size : {Size{1, 1}, Size{2, 9}, Size{5, 3}, Size{9, 1}, Size{33, 17}, Size{300, 11}}) {
      const Bytes png = random_png(kind, size, ++seed);
      const model::Image image = formats::decode_image(png, "hero.png");

      ASSERT_EQ((Size{image.width, image.height}), size);
      ASSERT_EQ(rgba_bytes(image.pixels), decoded_by_lodepng(png)) << kind_text(kind, seed);
    }
  }
}

TEST(Png, AnyAreaIsTrimmedAndCutAsFromTheWholeImage) {
  std::mt19937 random(1);
  const auto below = [&](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
  for (const PngKind kind : all_png_kinds()) {
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
      const Bytes content = random_png(kind, {80, 12}, seed);
      const model::Image whole = formats::decode_image(content, "hero.png");
      const formats::PngFile png = formats::parse_png(content, "hero.png");
      const formats::PngSheet sheet(png);
      for (int round = 0; round < 12; ++round) {
        const int step = round % 2 == 0 ? 8 : 1;
        const Rect area{step * below(40 / step), below(6), step * (1 + below(40 / step)), 1 + below(6)};

        ASSERT_EQ(sheet.visible_bounds(area), model::visible_bounds(whole, area)) << kind_text(kind, seed);
        ASSERT_EQ(sheet.cropped(area), model::cropped(whole, area)) << kind_text(kind, seed);
      }
    }
  }
}

TEST(Png, VectorUnfilteringAgreesWithThePlainVersion) {
  std::mt19937 random(2);
  for (const std::size_t step : {1, 2, 3, 4, 6, 8}) {
    for (int round = 0; round < 400; ++round) {
      // Long runs of zeros and few values make the shortcuts and Paeth's ties common.
      const unsigned one_in = round % 3 == 0 ? 1 : 60;
      const unsigned values = round % 2 == 0 ? 256 : 4;
      Bytes above(step * (1 + random() % 90));
      Bytes plain(above.size());
      for (std::uint8_t& byte : above) byte = static_cast<std::uint8_t>(random() % values);
      for (std::uint8_t& byte : plain) byte = static_cast<std::uint8_t>(random() % one_in == 0 ? random() % values : 0);
      Bytes fast = plain;
      const auto filter = static_cast<formats::PngFilter>(round % 5);

      formats::unfilter_plainly(filter, plain.data(), above.data(), plain.size(), step);
      formats::fastest_unfilter()(filter, fast.data(), above.data(), fast.size(), step);

      ASSERT_EQ(fast, plain) << "step " << step << ", round " << round;
    }
  }
}

TEST(Png, RowsOfAnInterlacedFileMakeAPlainFileOfTheSamePicture) {
  const Bytes interlaced = random_png({.color_type = 0, .depth = 2, .interlaced = true}, {13, 9}, 4);
  const formats::PngFile png = formats::parse_png(interlaced, "hero.png");
  formats::PngRows rows(png, formats::plain_format(png));

  EXPECT_EQ(decoded_by_lodepng(png_from_parts({0, 8}, {13, 9}, rows.scanlines())), decoded_by_lodepng(interlaced));
}

TEST(Png, TheNextImageOnAThreadTakesOverTheMemory) {
  const Bytes content = random_png({}, {64, 64}, 0);
  const formats::PngFile png = formats::parse_png(content, "hero.png");
  const std::uint8_t* first = formats::PngRows(png, png.format).row(0);
  const formats::PngRows second(png, png.format);
  const formats::PngRows at_the_same_time(png, png.format);

  EXPECT_EQ(second.row(0), first);
  EXPECT_NE(at_the_same_time.row(0), first);
}

TEST(Png, GammaIsNotApplied) {
  const Bytes gamma_of_one = whole_png_chunk("gAMA", Bytes{0, 1, 0x86, 0xA0});
  const Bytes png = png_from_parts({}, {1, 1}, Bytes{0, 10, 128, 200, 255}, gamma_of_one);

  EXPECT_EQ(formats::decode_image(png, "hero.png").pixels, (Colors{{10, 128, 200, 255}}));
}

TEST(Png, ADamagedCommentAndBytesAfterTheEndDoNoHarm) {
  Bytes comment = whole_png_chunk("tEXt", Bytes{'a', 0, 'b'});
  comment.back() ^= 1;
  Bytes png = png_from_parts({}, {1, 1}, one_red_scanline, comment);
  png.push_back('\n');

  EXPECT_EQ(formats::decode_image(png, "hero.png").pixels, Colors{red});
}

TEST(Png, ARareKindSurvivesABadCommentAndRefusesTooMuchData) {
  const Bytes bad_comment = whole_png_chunk("zTXt", Bytes{'a'});
  const Bytes deep_red = png_from_parts({2, 16}, {1, 1}, Bytes{0, 255, 255, 0, 0, 0, 0}, bad_comment);

  EXPECT_EQ(formats::decode_image(deep_red, "hero.png").pixels, Colors{red});
  expect_contains(png_refusal(png_from_parts({2, 16}, {1, 1}, Bytes(1 << 20))), "hero.png");
}

TEST(Png, EveryTruncationAndEveryChangedByteIsRefused) {
  const Bytes png = random_png({.color_type = 3, .depth = 2, .keyed = true}, {9, 5}, 1);
  for (std::size_t place = 0; place < png.size(); ++place) {
    expect_contains(png_refusal({png.begin(), png.begin() + static_cast<std::ptrdiff_t>(place)}), "hero.png");
    Bytes changed = png;
    changed[place] ^= 0xFF;
    expect_contains(png_refusal(changed), "hero.png");
  }
}

TEST(Png, TooLittleOrTooMuchImageDataIsRefused) {
  expect_contains(png_refusal(png_from_parts({}, {1, 2}, one_red_scanline)), "does not hold an image of 1x2");
  expect_contains(png_refusal(png_from_parts({}, {1, 1}, Bytes(1 << 20))), "does not hold an image of 1x1");
}

TEST(Png, AHugeClaimedSizeIsRefusedFromTheHeaderAlone) {
  expect_contains(png_refusal(png_from_parts({}, {200'000, 200'000}, one_red_scanline)), "(200000x200000) are past");
  expect_contains(png_refusal(png_from_parts({}, {-1, 1}, one_red_scanline)), "4294967295x1");
  expect_contains(png_refusal(png_from_parts({}, {10'000, 10'000}, one_red_scanline)), "bytes cannot hold");
}

TEST(Png, FaultsInTheStructureAreNamed) {
  expect_contains(png_refusal(png_from_parts({}, {1, 1}, Bytes{5, 0, 0, 0, 0})), "row 0 has the unknown filter 5");
  expect_contains(png_refusal(png_from_parts({3, 8}, {1, 1}, Bytes{0, 0})), "needs a palette");
  expect_contains(png_refusal(png_from_parts({6, 4}, {1, 1}, one_red_scanline)), "IHDR: illegal bit depth");
  expect_contains(png_refusal(png_from_parts({}, {0, 1}, Bytes{0})), "0x1");
}

TEST(Png, AnotherFormatUnderThisNameIsCalledWhatItIs) {
  expect_contains(png_refusal({0xFF, 0xD8, 0xFF, 0xE0}), "JPEG");
  expect_contains(png_refusal({}), "empty");
  expect_contains(png_refusal({0x89, 'P', 'N', 'G', '\n', 0x1A, '\n'}), "line endings");
}

}  // namespace
}  // namespace spritepipe::testing
