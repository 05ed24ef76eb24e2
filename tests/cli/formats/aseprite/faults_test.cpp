#include <gtest/gtest.h>

#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using Ase = AsepriteBuilder;

std::string aseprite_refusal(ByteView content) {
  Diagnostics diagnostics;
  return refusal_of([&] { (void)formats::read_aseprite(content, "hero.aseprite", {}, diagnostics); });
}

void expect_refused(const Ase& file, std::string_view words) { expect_contains(aseprite_refusal(file.bytes()), words); }

Bytes file_of_every_chunk() {
  Ase file({.canvas = {2, 2}, .depth = 8});
  file.palette({white, red, {0, 0, 255, 9}})
      .old_palette({white, red})
      .tileset({1, 1}, 2, {0, 1})
      .tags({{"idle", 0, 1}});
  file.layer("a").user_text("text").layer("map", {.type = Ase::tilemap}).slice({"hit", {{}}});
  file.raw_cel({0, {0, 0, 2, 1}}, {1, 2}).tilemap_cel({1}, {1}).frame().linked_cel({1}, 0).cel({0}, {2});
  return file.bytes();
}

TEST(AsepriteFaults, EveryTruncationIsRefused) {
  const Bytes whole = file_of_every_chunk();
  for (std::size_t size = 0; size < whole.size(); ++size) {
    expect_contains(aseprite_refusal({whole.data(), size}), "hero.aseprite");
  }
}

TEST(AsepriteFaults, EveryChangedByteIsRefusedOrGivesCelsInsideTheCanvas) {
  const Bytes whole = file_of_every_chunk();
  for (std::size_t place = 0; place < whole.size(); ++place) {
    Bytes changed = whole;
    changed[place] ^= 0xFF;
    try {
      Diagnostics diagnostics;
      const model::Sprite sprite = formats::read_aseprite(changed, "hero.aseprite", {}, diagnostics);
      EXPECT_EQ(std::ssize(frame_colors(sprite)), sprite.canvas.width * sprite.canvas.height);
    } catch (const Failure& failure) {
      EXPECT_EQ(failure.diagnostic().file, "hero.aseprite");
    }
  }
}

TEST(AsepriteFaults, AnAdobeSwatchFileIsCalledAPalette) {
  expect_contains(aseprite_refusal(Packed().append(bytes_of("ASEF")).zeros(200).bytes), "Adobe swatch");
}

TEST(AsepriteFaults, ACelMustBeOnALayerThatCanHoldIt) {
  expect_refused(Ase({}).layer("a").cel({4}, rgba_bytes({red})), "on layer 4, which does not exist");
  expect_refused(Ase({}).layer("a", {.type = Ase::group}).cel({}, rgba_bytes({red})), "which is a group");
  expect_refused(Ase({}).layer("a").tilemap_cel({}, {1}), "which has no tiles");
}

TEST(AsepriteFaults, ALinkToNothingIsRefused) {
  expect_refused(Ase({}).layer("a").linked_cel({}, 0), "links to frame 0, which has no cel");
}

TEST(AsepriteFaults, WhatANewerVersionAddsIsRefusedRatherThanGuessed) {
  expect_refused(Ase({}).layer("a", {.mode = 19}), "blend mode 19 is unknown");
  expect_refused(Ase({}).layer("a", {.type = 3}), "layer type 3 is unknown");
  expect_refused(Ase({.depth = 64}), "64 bits");
}

TEST(AsepriteFaults, ATilesetInAnotherFileIsNamed) {
  Ase file({});
  file.chunk(0x2008, Packed().dword(1).zeros(8).dword(7).byte(1).zeros(7).text("tiles.aseprite"));
  file.chunk(0x2023, Packed().dword(0).dword(5).dword(2).word(1).word(1).zeros(16).text("").dword(7).dword(0));

  expect_refused(file.layer("map", {.type = Ase::tilemap}).tilemap_cel({}, {1}), "but in \"tiles.aseprite\"");
}

TEST(AsepriteLimits, ACelThatInflatesToMoreOrLessThanItsSizeIsRefused) {
  expect_refused(Ase({}).layer("a").cel({}, Bytes(1 << 20)), "does not hold an image of 1x1");
  expect_refused(Ase({}).layer("a").cel({0, {0, 0, 9'000, 9'000}}, {0}), "does not hold an image of 9000x9000");
}

TEST(AsepriteLimits, AHugeCanvasCelOrTilesetIsRefused) {
  expect_refused(Ase({.canvas = {16'385, 1}}), "canvas is 16385x1");
  expect_refused(Ase({}).layer("a").cel({0, {0, 0, 65'535, 65'535}}, {0}), "pixels in all cels are past the limit");
  expect_refused(Ase({}).tileset({64, 64}, 1 << 30, {0}).layer("a", {.type = Ase::tilemap}).tilemap_cel({}, {1}),
                 "pixels in all cels are past the limit");
}

// The data is not even sound, so only counting before inflating can give this message.
TEST(AsepriteLimits, ManyLargeCelsAreRefusedBeforeAnyIsInflated) {
  Ase file({.canvas = {4'096, 4'096}});
  file.layer("a").cel({0, {0, 0, 4'096, 4'096}}, {0});
  for (int frame = 1; frame < 9; ++frame) file.frame().linked_cel({.opacity = frame}, 0);

  expect_refused(file, "150994944 pixels in all cels are past the limit of 134217728");
}

TEST(AsepriteLimits, LinkedCelsCostNothing) {
  Ase file({.canvas = {512, 512}, .depth = 8});
  file.layer("a").cel({0, {0, 0, 512, 512}}, Bytes(512 * 512, 1));
  for (int frame = 1; frame < 1'000; ++frame) file.frame().linked_cel({}, 0);

  EXPECT_EQ(read_quietly(file).layers[0].cels.at(999).image.use_count(), 1'000);
}

TEST(AsepriteLimits, FramesTimesLayersAreLimited) {
  Ase file({});
  for (int layer = 0; layer < 4'000; ++layer) file.layer("a");
  for (int frame = 0; frame < 2'000; ++frame) file.frame();

  expect_refused(file, "cels (frames times layers) are past the limit");
}

TEST(AsepriteLimits, UserDataThatLinksMultiplyIsLimited) {
  Ase file({});
  file.layer("a").cel({}, rgba_bytes({red})).user_text(std::string(65'000, 'x'));
  for (int frame = 0; frame < 1'100; ++frame) file.frame().linked_cel({}, 0);

  expect_refused(file, "bytes of user data are past the limit");
}

TEST(AsepriteLimits, DeeplyNestedPropertiesAreRefused) {
  Packed data;
  data.dword(4).dword(0).dword(1).dword(0);
  for (int level = 0; level < 10'000; ++level) data.dword(1).text("").word(18);

  expect_refused(Ase({}).layer("a").chunk(0x2020, data), "levels of nested properties");
}

}  // namespace
}  // namespace spritepipe::testing
