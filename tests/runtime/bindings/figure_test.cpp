// What the engines' tests cannot see. Those are in tests/engines.

#include <gtest/gtest.h>

#include "bindings/common/picture_table.hpp"
#include "support/workspace.hpp"

namespace spritepipe::binding {
namespace {

using namespace std::chrono_literals;

SharedAssets golden_assets(const char* name = "tests/golden/format-1.1.spak") {
  return std::make_shared<Assets>(*Pack::load(text_of(testing::repository_path(name)).c_str()));
}

Figure dressed(const SharedAssets& assets, std::string_view outfit) {
  std::vector<std::string> dropped;
  return *Figure::of_character(assets, outfit, dropped);
}

// Each palette that a figure has made holds the assets, so their count shows a leak.
TEST(Figure, KeepsOnlyThePalettesThatItUses) {
  const SharedAssets assets = golden_assets();
  std::optional<Figure> figure = dressed(assets, "doll;dye:hair=#ffffff80");
  const auto with_one_palette = assets.use_count();
  std::vector<std::string> dropped;
  ASSERT_FALSE(failed(figure->dye("hair", Color{1, 2, 3, 255})));
  ASSERT_FALSE(failed(figure->set_outfit(figure->outfit(), dropped)));
  EXPECT_EQ(assets.use_count(), with_one_palette);
  figure->dye("hair", "teal");
  EXPECT_EQ(assets.use_count(), with_one_palette - 1);
  figure.reset();
  EXPECT_EQ(assets.use_count(), 1);
}

TEST(Figure, AnUndressedOutfitIsNotTakenForItsBodysName) {
  const SharedAssets assets = golden_assets();
  Figure figure = dressed(assets, "doll");
  EXPECT_EQ((*figure.worn("top"))[0], "top/shirt");
  figure.take_off("top");
  EXPECT_EQ((*dressed(assets, figure.outfit()).worn("top"))[0], "");
}

TEST(Figure, TakesTheNameOfOneOfTheProjectsOutfits) {
  const Figure sailor = dressed(golden_assets(), "sailor");
  EXPECT_EQ(*sailor.worn("hair"), (Names{"hair/long", "teal"}));
}

TEST(Figure, SaysThatItHasChangedOnlyWhenAFrameEnds) {
  Figure figure = dressed(golden_assets(), "doll");
  figure.play("walk", Loop::as_tagged, false);
  Happenings happened;
  EXPECT_FALSE(figure.advance(99ms, happened));
  EXPECT_TRUE(figure.advance(1ms, happened));
  ASSERT_EQ(happened.list.size(), 1U);
  EXPECT_EQ(happened.list[0].name, "step");
}

TEST(Figure, ASpriteGoesOverToARebuiltPackWithItsClockAndColours) {
  const SharedAssets assets = golden_assets("tests/golden/format-1.spak");
  Figure sprite = *Figure::of_sprite(assets, "doll");
  sprite.play("walk", Loop::as_tagged, false);
  sprite.seek(60ms);
  sprite.face(Facing::left);
  sprite.dye("skin", "green");

  const Figure moved = *sprite.in_pack(golden_assets("tests/golden/format-1.spak"));
  EXPECT_EQ(moved.animation(), "walk");
  EXPECT_EQ(moved.playhead().time, 60ms);
  EXPECT_EQ(moved.facing(), Facing::left);
  EXPECT_EQ(*moved.dye_name("skin"), "green");
  EXPECT_EQ(Figure::of_sprite(assets, "fan")->in_pack(golden_assets()).error().status, Status::unknown_name);
}

TEST(Messages, AreCutBetweenLetters) {
  std::string accents = "a";
  for (int count = 0; count < 200; ++count) accents += "é";
  EXPECT_EQ(error_of(Status::full, accents).message(), accents.substr(0, 253));
}

TEST(PictureTable, APictureThatIsNotShownAgainIsEmpty) {
  const SharedAssets assets = golden_assets();
  PictureTable table(*assets);
  table.start(2);
  EXPECT_EQ(table.show(1, dressed(assets, "sailor")), (Rect{-2, -4, 3, 4}));
  EXPECT_EQ(table.texels()[4], (PictureTable::Texel{-2, -4, 3, 4}));
  table.start(2);
  EXPECT_EQ(table.texels()[4], PictureTable::Texel{});
}

}  // namespace
}  // namespace spritepipe::binding
