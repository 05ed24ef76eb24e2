#include <gtest/gtest.h>

#include <random>

#include "spritepipe/palettes.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

Swap letter_swap(char from, char to) { return {art::color(from), art::color(to)}; }

class Recoloring : public ::testing::Test {
 protected:
  PaletteId palette_of(const std::vector<Swap>& swaps, Color overlay = {}) {
    return *palettes.create({swaps, overlay});
  }

  model::Image picture_in(const std::vector<PaletteId>& chosen) {
    list.clear();
    status = list.add(SpriteId{0}, 0, {1, 1}, {.palettes = chosen});
    return art::drawn(list, {3, 1});
  }
  std::string shown(const std::vector<PaletteId>& chosen) { return art::text(picture_in(chosen)); }

  Pack pack = art::baked({art::sprite("hero", {"abc"})});
  Palettes palettes{pack};
  DrawList list{palettes};
  Status status = Status::ok;
};

TEST_F(Recoloring, SwapsApplyAllAtOnce) {
  EXPECT_EQ(shown({palette_of({letter_swap('a', 'b'), letter_swap('b', 'a')})}), "bac");
}

TEST_F(Recoloring, ATransparentEntrySwitchesADetailOff) {
  EXPECT_EQ(shown({palette_of({letter_swap('b', '.')})}), "a.c");
}

TEST_F(Recoloring, PalettesCombineAndTheFirstWins) {
  EXPECT_EQ(shown({palette_of({letter_swap('a', 'x')}), palette_of({letter_swap('a', 'y'), letter_swap('c', 'z')})}),
            "xbz");
}

TEST_F(Recoloring, AnOverlayRunsFromNoChangeToAFlatSilhouette) {
  Color overlay = art::color('w');
  EXPECT_EQ(shown({palette_of({}, overlay)}), "www");
  overlay.a = 0;
  EXPECT_EQ(shown({palette_of({}, overlay)}), "abc");
  EXPECT_EQ(overlaid({100, 0, 200, 77}, {200, 255, 0, 51}), (Color{120, 51, 160, 77}));
}

TEST_F(Recoloring, AChangeReachesAllUsersButNotAClone) {
  const PaletteId shared = palette_of({letter_swap('a', 'x')});
  const PaletteId own = *palettes.clone(shared);
  EXPECT_EQ(shown({shared}), "xbc");
  const std::vector swaps{letter_swap('a', 'y')};
  ASSERT_EQ(palettes.update(shared, {swaps}), Status::ok);
  EXPECT_EQ(shown({shared}), "ybc");
  EXPECT_EQ(shown({own}), "xbc");
}

TEST_F(Recoloring, WhatWasAddedBeforeAChangeKeepsItsColours) {
  const std::vector chosen{palette_of({letter_swap('a', 'x')})};
  list.add(SpriteId{0}, 0, {1, 1}, {.palettes = chosen});
  palettes.update(chosen[0], {std::vector{letter_swap('a', 'y')}});
  list.add(SpriteId{0}, 0, {1, 2}, {.palettes = chosen});
  EXPECT_EQ(art::text(art::drawn(list, {3, 2})), "xbc/ybc");
}

TEST_F(Recoloring, ADestroyedPaletteIsReportedAndNeverMistakenForANewOne) {
  const PaletteId old = palette_of({letter_swap('a', 'x')});
  ASSERT_EQ(palettes.destroy(old), Status::ok);
  EXPECT_NE(palette_of({letter_swap('a', 'y')}), old);
  EXPECT_EQ(shown({old}), "abc");
  EXPECT_EQ(status, Status::stale_handle);
  EXPECT_EQ(palettes.destroy(old), Status::stale_handle);
}

TEST_F(Recoloring, TheLutStampChangesWithItsContentAlone) {
  const PaletteId palette = palette_of({letter_swap('a', 'x')});
  const std::uint64_t plain = list.lut_stamp();
  shown({palette});
  const std::uint64_t recolored = list.lut_stamp();
  shown({palette});
  EXPECT_NE(recolored, plain);
  EXPECT_EQ(list.lut_stamp(), recolored);
}

TEST_F(Recoloring, APaletteThatChangesOnEveryFrameDoesNotGrowTheLut) {
  const PaletteId changing = palette_of({letter_swap('a', 'x')});
  const PaletteId twin = palette_of({letter_swap('a', 'x')});
  // The two share a row at first, which must not be written over.
  EXPECT_EQ(shown({changing}), shown({twin}));
  std::size_t size = 0;
  for (char letter = 'd'; letter <= 'w'; ++letter) {
    palettes.update(changing, {std::vector{letter_swap('a', letter)}});
    const std::uint64_t stamp = list.lut_stamp();
    EXPECT_EQ(shown({changing}), letter + std::string("bc"));
    EXPECT_NE(list.lut_stamp(), stamp);
    EXPECT_EQ(shown({twin}), "xbc");
    if (size == 0) size = list.lut().size();
    EXPECT_EQ(list.lut().size(), size);
  }
}

TEST_F(Recoloring, AChangeIsNotLostAmongThousands) {
  const PaletteId rare = palette_of({letter_swap('a', 'x')});
  const PaletteId busy = palette_of({});
  EXPECT_EQ(shown({rare}), "xbc");
  palettes.update(rare, {std::vector{letter_swap('a', 'y')}});
  for (int change = 0; change < 2000; ++change) palettes.update(busy, {});
  EXPECT_EQ(shown({busy}), "abc");
  EXPECT_EQ(shown({rare}), "ybc");
}

TEST_F(Recoloring, ACacheOfRandomChangesAlwaysShowsThePresentColours) {
  std::mt19937 random(7);
  std::vector<PaletteId> ids;
  std::string letters(6, 'x');
  for (const char letter : letters) ids.push_back(palette_of({letter_swap('a', letter)}));
  for (int frame = 0; frame < 400; ++frame) {
    list.clear();
    std::string expected;
    for (int row = 0; row < 5; ++row) {
      const std::size_t changed = random() % ids.size();
      if (random() % 3 == 0) {
        letters[changed] = "axyz"[random() % 4];
        palettes.update(ids[changed], {std::vector{letter_swap('a', letters[changed])}});
      }
      const std::size_t drawn = random() % ids.size();
      list.add(SpriteId{0}, 0, {1, static_cast<float>(row + 1)}, {.palettes = {&ids[drawn], 1}});
      expected += (row > 0 ? "/" : "") + (letters[drawn] + std::string("bc"));
    }
    ASSERT_EQ(art::text(art::drawn(list, {3, 5})), expected) << frame;
  }
}

TEST(IndexMap, MultipliesEntryCoverageAndTint) {
  model::Image map(1, 1);
  map.at(0, 0) = {2, 0, 0, 128};
  model::Sprite sprite = art::sprite("map", map);
  sprite.index_palette = {{}, white, {200, 100, 50, 255}};
  DrawList list(art::baked({sprite}));
  list.add(SpriteId{0}, 0, {.y = 1, .tint = {255, 128, 255, 255}});
  EXPECT_EQ(art::drawn(list, {1, 1}).at(0, 0), (Color{200, 50, 50, 128}));
}

}  // namespace
}  // namespace spritepipe::testing
