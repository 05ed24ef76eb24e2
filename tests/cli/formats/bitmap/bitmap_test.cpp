#include <gtest/gtest.h>

#include <algorithm>

#include "formats/image/image_file.hpp"
#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

Colors pixels_in(const Packed& file) {
  Colors pixels = formats::decode_image(file.bytes, "a").pixels;
  std::ranges::replace_if(
      pixels, [](Color pixel) { return pixel.a == 0; }, clear);
  return pixels;
}

std::string fault_in(const Packed& file) {
  return refusal_of([&] { pixels_in(file); });
}

/// Of one row. `rest` is what follows the first 40 bytes of the header, up to the pixels.
Packed one_row_bmp(int header_size, int width, int depth, int compression, const Packed& rest, const Packed& pixels) {
  Packed file;
  file.append(bytes_of("BM")).zeros(8).dword(54 + std::ssize(rest.bytes));
  file.dword(header_size).dword(width).dword(1).word(1).word(depth).dword(compression).zeros(20);
  return file.append(rest.bytes).append(pixels.bytes);
}

/// Of two pixels in one row.
struct TgaHeader {
  int kind = 2;
  int depth = 32;
  int descriptor = 0;
  int first_entry = 0;
  int entries = 0;
  int entry_depth = 0;

  [[nodiscard]] Packed packed() const {
    return Packed()
        .byte(0)
        .byte(entries > 0 ? 1 : 0)
        .byte(kind)
        .word(first_entry)
        .word(entries)
        .byte(entry_depth)
        .zeros(4)
        .word(2)
        .word(1)
        .byte(depth)
        .byte(descriptor);
  }
};

TEST(Bmp, AnAlphaMaskCountsInEveryHeaderThatHasOne) {
  const Packed masks = Packed().dword(0xFF00).dword(0xFF'0000).dword(0xFF00'0000).dword(0xFF);
  const Packed pixels = Packed().dword(0xFF80).dword(0xFF00'0000);
  const Colors wanted{{255, 0, 0, 128}, clear};
  EXPECT_EQ(pixels_in(one_row_bmp(56, 2, 32, 3, masks, pixels)), wanted);
  EXPECT_EQ(pixels_in(one_row_bmp(40, 2, 32, 6, masks, pixels)), wanted);
  EXPECT_EQ(pixels_in(one_row_bmp(124, 2, 32, 3, Packed(masks).zeros(68), pixels)), wanted);
  EXPECT_EQ(pixels_in(one_row_bmp(40, 2, 32, 3, masks, pixels)), (Colors{red, blue}));
}

TEST(Bmp, NarrowChannelsReachFullBrightness) {
  const Packed masks = Packed().dword(0x0F00).dword(0x00F0).dword(0x000F).dword(0xF000);
  EXPECT_EQ(pixels_in(one_row_bmp(56, 2, 16, 3, masks, Packed().word(0xFF00).word(0x800F))),
            (Colors{red, {0, 0, 255, 0x88}}));
  EXPECT_EQ(pixels_in(one_row_bmp(40, 2, 16, 0, {}, Packed().word(0x03E0).word(0x001F))), (Colors{green, blue}));
}

TEST(Bmp, SpareBytesThatAreAllZeroAreNoAlphaUnlessThePictureIsBlank) {
  const Packed masks = Packed().dword(0xFF'0000).dword(0xFF00).dword(0xFF).dword(0xFF00'0000);
  EXPECT_EQ(pixels_in(one_row_bmp(56, 1, 32, 3, masks, Packed().dword(0xFF))), Colors{blue});
  EXPECT_EQ(pixels_in(one_row_bmp(56, 1, 32, 3, masks, Packed().dword(0))), Colors{clear});
  EXPECT_EQ(pixels_in(one_row_bmp(40, 1, 32, 0, {}, Packed().dword(0))), (Colors{{0, 0, 0, 255}}));
}

TEST(Bmp, PalettesOfEitherSystemAreReadToTheirLastEntry) {
  Packed os2;
  os2.append(bytes_of("BM")).zeros(8).dword(32).dword(12).word(2).word(1).word(1).word(1);
  EXPECT_EQ(pixels_in(os2.number(0xFF, 3).number(0xFF00, 3).dword(0x80)), (Colors{green, blue}));
  const Packed palette = Packed().dword(0).dword(0xFF).dword(0xFF00).dword(0xFF'0000);
  EXPECT_EQ(pixels_in(one_row_bmp(40, 3, 2, 0, palette, Packed().byte(0b1110'0100))), (Colors{red, green, blue}));
}

TEST(Bmp, WhatItMerelyWrapsIsRefusedByName) {
  expect_contains(fault_in(one_row_bmp(40, 1, 0, 4, {}, Packed().dword(0))), "it wraps a JPEG");
  expect_contains(fault_in(one_row_bmp(40, 1, 64, 0, {}, Packed().zeros(8))), "it has 64 bits a pixel");
}

TEST(Tga, TheTopBitOfSixteenIsAlphaWhereAnyPixelSetsIt) {
  EXPECT_EQ(pixels_in(TgaHeader{2, 16, 1}.packed().word(0xFC00).word(0x001F)), (Colors{red, clear}));
  EXPECT_EQ(pixels_in(TgaHeader{2, 16}.packed().word(0x7C00).word(0x001F)), (Colors{red, blue}));
  EXPECT_EQ(pixels_in(TgaHeader{10, 15}.packed().byte(0x81).word(0x03E0)), (Colors{green, green}));
}

TEST(Tga, AFourthByteThatIsAlwaysZeroIsNoAlpha) {
  EXPECT_EQ(pixels_in(TgaHeader{}.packed().dword(0xFF).dword(0xFF00)), (Colors{blue, green}));
}

TEST(Tga, RowsMayRunFromTheRight) {
  EXPECT_EQ(pixels_in(TgaHeader{2, 24, 0x10}.packed().number(0xFF, 3).number(0xFF00, 3)), (Colors{green, blue}));
}

TEST(Tga, AColourMapMayStartAtAnyIndexOrBeUnused) {
  const Packed map = Packed().dword(0xFFFF'0000).dword(0x00'00FF);
  EXPECT_EQ(pixels_in(TgaHeader{1, 8, 0, 5, 2, 32}.packed().append(map.bytes).byte(6).byte(5)), (Colors{clear, red}));
  EXPECT_EQ(pixels_in(TgaHeader{2, 24, 0, 0, 2, 32}.packed().append(map.bytes).number(0xFF, 3).number(0xFF00, 3)),
            (Colors{blue, green}));
  expect_contains(fault_in(TgaHeader{1, 8, 0, 5, 2, 32}.packed().append(map.bytes).byte(6).byte(4)), "has no entry 4");
}

TEST(Tga, TheExtensionAreaSaysWhatTheAlphaBitsHold) {
  const auto with_attributes = [](int type) {
    Packed file = TgaHeader{2, 32, 8}.packed().dword(0x8080'0000).dword(0xFF00'00FF);
    file.word(495).zeros(492).byte(type).dword(26).dword(0).append(bytes_of("TRUEVISION-XFILE.")).byte(0);
    return pixels_in(file).at(0);
  };
  EXPECT_EQ(with_attributes(2), (Color{128, 0, 0, 255}));
  EXPECT_EQ(with_attributes(3), (Color{128, 0, 0, 128}));
  EXPECT_EQ(with_attributes(4), (Color{255, 0, 0, 128}));
}

TEST(Tga, InterleavedRowsAreRefusedByName) {
  expect_contains(fault_in(TgaHeader{2, 32, 0x40}.packed().zeros(8)), "its rows are interleaved");
}

}  // namespace
}  // namespace spritepipe::testing
