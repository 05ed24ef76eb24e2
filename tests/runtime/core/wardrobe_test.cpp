#include <array>
#include <set>

#include "base/lists.hpp"
#include "packs/character_of.hpp"
#include "packs/wardrobe.hpp"
#include "spritepipe/outfit_text.hpp"
#include "spritepipe/wardrobe.hpp"
#include "support/tailor.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;
using ItemNames = std::vector<std::string>;

class Creator : public Tailor {
 protected:
  [[nodiscard]] Character in_outfit(const std::string& text) const {
    const Result<Restored> restored = read_character(pack, text);
    EXPECT_TRUE(restored && restored->dropped == 0) << text;
    return restored ? restored->character : Character{};
  }
  [[nodiscard]] ItemNames items(const char* body, const char* slot) const {
    return mapped(packs::items_for(pack, pack.find<BodyId>(body), pack.find<SlotId>(slot)),
                  [&](PartId item) { return std::string(pack.name(item)); });
  }

  Pack pack = baked();
  Character hero = in_outfit("male");
};

TEST_F(Creator, ListsEachBodysItemsWithTheirColours) {
  EXPECT_EQ(items("male", "top"), ItemNames{"top/shirt"});
  EXPECT_EQ(items("female", "top"), (ItemNames{"top/gown", "top/shirt"}));
  EXPECT_EQ(items("male", "body"), ItemNames{});

  std::array<PartId, 2> colors;
  ASSERT_EQ(list_colors(pack, "male", "hair/short", colors), 3U);
  EXPECT_EQ(item_info(pack, colors[1]).color, "red");
  EXPECT_EQ(item_info(pack, colors[1]).swatch, art::color('r'));
  EXPECT_EQ(list_colors(pack, "female", "female/body", {}), 2U);
  EXPECT_EQ(list_set(pack, "guard", {}), 2U);
  EXPECT_EQ(list_animations(pack, "male", {}), 2U);
  EXPECT_EQ(item_info(pack, "hat/helm").title, "Steel helm");
  EXPECT_EQ(item_info(pack, "hat/helm").tags, "armour\nheavy");
  EXPECT_EQ(item_info(pack, "hat/cap").title, "hat/cap");
}

TEST_F(Creator, AColourIsExactEvenWhereItMergesShadesAndAPieceLiesBehindTheBody) {
  ASSERT_EQ(wear(pack, hero, "hair/long", "teal"), Status::ok);
  EXPECT_EQ(look_of(pack, hero), "abtb");
  ASSERT_EQ(recolor(pack, hero, "hair", "black"), Status::ok);
  EXPECT_EQ(look_of(pack, hero), "kktk");
  EXPECT_EQ(wear(pack, hero, "hair/long", "mauve"), Status::unknown_name);
  ASSERT_EQ(wear_set(pack, hero, "guard"), Status::ok);
  EXPECT_EQ(look_of(pack, hero), "mvt.");
}

TEST_F(Creator, OneChoiceColoursAllItemsOfATiedGroup) {
  wear(pack, hero, "beard/full");
  wear(pack, hero, "hair/short", "teal");
  EXPECT_EQ(look_of(pack, hero), "asb.");
  dye(pack, hero, "skin", "dark");
  dye(pack, hero, "hair", "red");
  EXPECT_EQ(look_of(pack, hero), "rdq.");
  // The beard was never drawn in black, so the ramp gives it that colour.
  dye(pack, hero, "hair", "black");
  EXPECT_EQ(look_of(pack, hero).substr(0, 2), "kd");
}

TEST_F(Creator, AMixedColourReachesEveryItemOfItsGroupAndNoOther) {
  hero = in_outfit("male;hair/short;beard/full;top/shirt=blue");
  ASSERT_EQ(pack.ramp(pack.find<RampId>("hair")).entry_count, 2U);
  Palettes palettes(pack);
  const Result<PaletteId> mixed = palettes.create("hair", std::array{art::color('x'), art::color('x')});
  ASSERT_TRUE(mixed);
  dye(pack, hero, "hair", *mixed);
  EXPECT_EQ(look_of(DrawList(palettes), hero), "xvx.");

  const std::string text = packs::outfit_text(pack, hero, &palettes);
  Palettes later(pack);
  const Result<Restored> restored = read_character(pack, text, {}, &later);
  ASSERT_TRUE(restored);
  EXPECT_EQ(look_of(DrawList(later), restored->character), "xvx.");
  EXPECT_EQ(read_character(pack, text)->dropped, 1U);

  std::array<Color, 2> shades;
  ASSERT_EQ(shade_ramp(pack, "hair", {0, 160, 0, 255}, shades), Status::ok);
  EXPECT_LE(shades[0].g, shades[1].g);
  EXPECT_GT(shades[0].g, shades[0].r);
}

TEST_F(Creator, AnEditThatChangesWhichPartIsDrawnShowsInTheSameList) {
  Palettes palettes(pack);
  DrawList list(palettes);
  const PaletteId own = *palettes.create({});
  for (const char* color : {"green", "blue"}) {
    ASSERT_EQ(wear(pack, hero, "top/shirt", color), Status::ok);
    ASSERT_EQ(recolor(pack, hero, "top", own), Status::ok);
    for (const char letter : {'x', 'y'}) {
      ASSERT_EQ(palettes.update(own, PaletteDesc{}), Status::ok);
      list.clear();
      list.add(hero, {2, 1});
      ASSERT_EQ(palettes.update(own, "cloth", std::array{art::color(letter)}), Status::ok);
      list.clear();
      list.add(hero, {2, 1});
      EXPECT_EQ(art::text(art::drawn(list, {4, 1})), std::string("s") + letter + "t.") << color;
    }
  }
}

TEST_F(Creator, AnOutfitSurvivesAChangeOfBody) {
  hero = in_outfit("male;top/shirt=blue;hat/cap;dye:skin=dark");
  play(pack, hero, "walk");
  advance(pack, hero, 150ms);
  ASSERT_EQ(change_body(pack, hero, "female"), Status::ok);
  EXPECT_EQ(look_of(pack, hero), "dvvc");
  EXPECT_EQ(hero.channels[0].playhead.time, 150ms);

  wear(pack, hero, "top/gown");
  ASSERT_EQ(change_body(pack, hero, "male"), Status::ok);
  EXPECT_EQ(look_of(pack, hero), "dduc");
  EXPECT_EQ(may_wear(pack, hero, "top/gown").status, Status::wrong_body);
}

TEST_F(Creator, AnItemHidesASlotOrSwapsInAnotherCut) {
  wear(pack, hero, "hair/long", "teal");
  wear(pack, hero, "hat/helm");
  EXPECT_EQ(look_of(pack, hero), "mst.");
  EXPECT_EQ(pack.name(gear(pack, hero, "hair")), "hair/long");
  wear(pack, hero, "hat/cap");
  EXPECT_EQ(look_of(pack, hero), "astc");
  EXPECT_EQ(pack.name(shown(pack, hero, "hair")), "hair/short");
}

TEST_F(Creator, ARefusalNamesTheOtherItem) {
  Verdict verdict = may_wear(pack, hero, "plume/tall");
  EXPECT_EQ(verdict.status, Status::needs_item);
  EXPECT_EQ(pack.name(verdict.other), "hat/helm");
  EXPECT_EQ(wear(pack, hero, "plume/tall"), Status::needs_item);

  wear(pack, hero, "hand/bow");
  verdict = may_wear(pack, hero, "shield/round");
  EXPECT_EQ(verdict.status, Status::excluded);
  EXPECT_EQ(pack.name(verdict.other), "hand/bow");
}

TEST_F(Creator, APlumeGoesWithItsHelm) {
  hero = in_outfit("male;plume/tall;hat/helm");
  EXPECT_EQ(look_of(pack, hero), "mstp");
  hide(pack, hero, "hat");
  EXPECT_EQ(look_of(pack, hero), "sst.");
  take_off(pack, hero, "hat");
  EXPECT_FALSE(gear(pack, hero, "plume"));
}

TEST_F(Creator, AnItemsOwnOrderUsesNoSlot) {
  edit(R"("excludes": "shield/*")", R"("order": {"below": "body", "facings": "up"})");
  pack = baked();
  hero = in_outfit("male;hand/bow;face:down");
  EXPECT_EQ(look_of(pack, hero), "ssw.");
  face(pack, hero, Facing::up);
  EXPECT_EQ(look_of(pack, hero), "sst.");
}

TEST_F(Creator, RandomOutfitsKeepTheRulesAndComeBackFromTheirText) {
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Character one = in_outfit(seed % 2 == 0 ? "male" : "female");
    Character again = one;
    ASSERT_EQ(wear_random(pack, one, seed), Status::ok);
    wear_random(pack, again, seed);
    const std::string text = packs::outfit_text(pack, one);
    ASSERT_EQ(text, packs::outfit_text(pack, again));
    ASSERT_FALSE(gear(pack, one, "hand") && gear(pack, one, "shield")) << text;
    ASSERT_TRUE(!gear(pack, one, "plume") || pack.name(gear(pack, one, "hat")) == "hat/helm") << text;
    ASSERT_TRUE(gear(pack, one, "body"));
    ASSERT_EQ(in_outfit(text).outfit.hash, one.outfit.hash) << text;
    texts.insert(text);
  }
  EXPECT_GT(texts.size(), 100U);
}

TEST_F(Creator, ASavedCharacterOpensInALaterPackAndTellsWhatIsGone) {
  hero = in_outfit("female;top/shirt=blue;hair/short;hat/cap;dye:hair=teal;face:up");
  play(pack, hero, "walk");
  advance(pack, hero, 130ms);
  std::array<char, 200> saved{};
  ASSERT_LT(write_character(pack, hero, saved), saved.size());

  for (const char* clip : {"idle.png", "walk.png"}) files.remove(Path("art/hat/cap") / clip);
  edit(R"("hat/cap": {"replaces": {"hair/long": "hair/short"}},)", "");
  draw("hair/afro/teal", "aa..");
  const Pack later = baked();
  std::array<std::string_view, 4> dropped;
  const Result<Restored> restored = read_character(later, saved.data(), dropped);
  ASSERT_TRUE(restored);
  ASSERT_EQ(restored->dropped, 1U);
  EXPECT_EQ(dropped[0], "hat/cap");
  EXPECT_EQ(look_of(later, restored->character), "avv.");
  EXPECT_EQ(restored->character.facing, Facing::up);
  EXPECT_EQ(restored->character.channels[0].playhead.time, 130ms);
  EXPECT_FALSE(read_character(later, "giant;hat/helm"));
}

TEST_F(Creator, NamesWithTheTextsOwnPunctuationComeBack) {
  draw("hat/a=b;c#", "z...");
  pack = baked();
  hero = in_outfit("male");
  ASSERT_EQ(wear(pack, hero, "hat/a=b;c#"), Status::ok);
  EXPECT_EQ(look_of(pack, in_outfit(packs::outfit_text(pack, hero))), "zst.");

  std::array<char, 5> too_small{};
  EXPECT_GT(write_outfit(pack, hero, too_small), 4U);
  EXPECT_STREQ(too_small.data(), "male");
}

TEST_F(Creator, EveryNameOfALargePackIsFound) {
  for (int number = 0; number < 50; ++number) draw("hat/n" + std::to_string(number * 7 % 50), "z...");
  pack = baked();
  for (PartId part{0}; part.index < pack.count(Kind::part); ++part.index) {
    const PartId found = pack.find<PartId>(pack.name(part));
    ASSERT_EQ(pack.name(found), pack.name(part));
    ASSERT_LE(found.index, part.index);
  }
  EXPECT_FALSE(pack.find<PartId>("hat/n50"));
}

}  // namespace
}  // namespace spritepipe::testing
