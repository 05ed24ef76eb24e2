#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/tables.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

// A 24x24 drawing in the given letters, the same for the same seed.
std::string scribble(const std::string& letters, unsigned seed = 1) {
  std::mt19937 random(seed);
  std::string text;
  for (int pixel = 0; pixel < 24 * 25 - 1; ++pixel) text += pixel % 25 == 24 ? '/' : letters[random() % letters.size()];
  return text;
}

Pack baked_exactly(const std::vector<std::string>& pictures, const bake::Options& options = {}) {
  std::vector<model::Sprite> sprites;
  for (const std::string& picture : pictures) sprites.push_back(art::sprite(std::to_string(sprites.size()), {picture}));
  Pack pack = art::baked(sprites, options);
  for (SpriteId id{0}; id.index < pictures.size(); ++id.index)
    EXPECT_EQ(art::text(art::drawn(pack, id)), pictures[id.index]);
  return pack;
}

std::uint32_t drawings_in(const Pack& pack) { return detail::table<record::Drawing>(pack).size(); }

std::uint32_t widest_index_bits(const Pack& pack) {
  std::uint32_t bits = 0;
  const auto pieces = detail::table<record::Piece>(pack);
  for (std::uint32_t index = 0; index < pieces.size(); ++index)
    bits = std::max(bits, 1U << (pieces[index].flags & Quad::depth_mask));
  return bits;
}

// Each pixel has a colour of its own, from number `first` on.
model::Image rainbow(int width, int height, int first = 0) {
  model::Image image(width, height);
  for (Color& pixel : image.pixels) {
    pixel = {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(first >> 8),
             static_cast<std::uint8_t>(first >> 16), 255};
    ++first;
  }
  return image;
}

TEST(Folding, AVariantCostsOnePaletteAndNoPixels) {
  const Pack one = baked_exactly({scribble("abc.")});
  const Pack four = baked_exactly({scribble("abc."), scribble("def."), scribble("cab."), scribble("xyz.")});
  EXPECT_TRUE(std::ranges::equal(one.pages().texels, four.pages().texels));
  EXPECT_EQ(four.lut().size(), 4 * one.lut().size());
}

TEST(Folding, AVariantMaySplitAColourOrHideADetail) {
  EXPECT_EQ(drawings_in(baked_exactly({scribble("aabc"), scribble("deff"), scribble("ghi.")})), 1U);
}

TEST(Folding, UnrelatedDrawingsOfOneOutlineStayApart) {
  EXPECT_EQ(drawings_in(baked_exactly({scribble("abcdefgh", 1), scribble("abcdefgh", 2)})), 2U);
}

TEST(Folding, CanBeSwitchedOff) {
  EXPECT_EQ(drawings_in(baked_exactly({scribble("aabc"), scribble("deff")}, {.fold = false})), 2U);
}

TEST(Folding, TheColourUnderTransparencyDoesNotCount) {
  model::Image dirty = art::image(scribble("abc."));
  for (std::size_t index = 0; index < dirty.pixels.size(); ++index) {
    if (dirty.pixels[index].a == 0) dirty.pixels[index].g = static_cast<std::uint8_t>(index);
  }
  EXPECT_EQ(art::baked({art::sprite("s", dirty)}).hash(), art::baked({art::sprite("s", {scribble("abc.")})}).hash());
}

TEST(Pages, RepeatedMovedAndMirroredCelsAreStoredOnce) {
  const std::vector<std::string> frames{"abc./a...", ".abc/.a..", "cba./..a.", "abc./a..."};
  const Pack pack = art::baked({art::sprite("hero", frames)});
  EXPECT_EQ(pack.pages().texels.size(), art::baked({art::sprite("hero", {frames[0]})}).pages().texels.size());
  for (std::uint32_t frame = 0; frame < frames.size(); ++frame)
    EXPECT_EQ(art::text(art::drawn(pack, "hero", frame)), frames[frame]);
}

TEST(Pages, IndicesTakeTheFewestBitsThatHoldThem) {
  for (const auto& [colors, bits] : {std::pair{1, 1U}, {3, 2U}, {4, 4U}, {15, 4U}, {16, 8U}, {255, 8U}, {256, 16U}}) {
    const model::Image bar = colors == 256 ? rainbow(16, 16) : rainbow(colors, 1);
    const Pack pack = art::baked({art::sprite("bar", bar)});
    EXPECT_EQ(widest_index_bits(pack), bits) << colors;
    EXPECT_EQ(art::drawn(pack, "bar"), bar) << colors;
  }
}

TEST(Pages, ManyColoursAcrossCelsKeepNarrowIndices) {
  model::Sprite sprite = art::sprite("glow", rainbow(10, 10));
  for (int frame = 1; frame < 6; ++frame) {
    sprite.durations.push_back(model::default_duration);
    sprite.layers[0].cels.push_back({frame, {}, std::make_shared<const model::Image>(rainbow(10, 10, frame * 100))});
  }
  const Pack pack = art::baked({sprite});
  EXPECT_EQ(widest_index_bits(pack), 8U);
  for (int frame = 0; frame < 6; ++frame) EXPECT_EQ(art::drawn(pack, "glow", frame), rainbow(10, 10, frame * 100));
}

TEST(Pages, APhotographIsNeverQuantised) {
  const model::Image photograph = rainbow(300, 260);
  EXPECT_EQ(art::drawn(art::baked({art::sprite("photo", photograph)}), "photo"), photograph);
}

TEST(Pages, ArtLargerThanAPageIsSpreadOverSeveral) {
  const Pack pack = baked_exactly({scribble("abcdefghijklmnopq.")}, {.page_size = 16});
  EXPECT_GT(pack.pages().count, 1U);
  EXPECT_LE(std::max(pack.pages().width, pack.pages().height), 16U);
}

TEST(Pages, ABlankSpriteBakes) { EXPECT_EQ(baked_exactly({"../.."}).count(Kind::sprite), 1U); }

}  // namespace
}  // namespace spritepipe::testing
