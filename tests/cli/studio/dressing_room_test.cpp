#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/lists.hpp"
#include "packs/character_of.hpp"
#include "studio/dressing_room.hpp"
#include "support/contains.hpp"
#include "support/tailor.hpp"

namespace spritepipe::testing {
namespace {

class DressingRoom : public Tailor {
 protected:
  [[nodiscard]] PartId item(const char* name) const { return figure.pack().find<PartId>(name); }
  [[nodiscard]] std::string outfit() const { return packs::outfit_text(figure.pack(), *figure.character()); }

  // A line for each slot: its items, and then its colours.
  [[nodiscard]] std::string found_by(const std::string& query) const {
    std::string lines;
    for (const studio::Shelf& shelf : studio::shelves_for(figure, {}, query)) {
      lines += fmt::format("{}: {} | {}\n", figure.pack().name(shelf.slot),
                           fmt::join(mapped(shelf.items, &studio::ItemCard::caption), ","),
                           fmt::join(mapped(shelf.swatches, &studio::Swatch::name), ","));
    }
    return lines;
  }

  packs::Figure figure{baked()};
};

TEST_F(DressingRoom, ASearchFindsItemsByTitleOrTagAndTheColoursOfWhatIsWorn) {
  EXPECT_EQ(found_by("ARMOUR"), "hat: Steel helm | \n");
  studio::put_on(figure, item("hair/long"));
  EXPECT_EQ(found_by("teal"), "hair:  | teal\n");
  EXPECT_EQ(found_by("hair"), "hair: long,short | as drawn,black,red,teal\n");
}

TEST_F(DressingRoom, ASwatchColoursItsSlotOrItsWholeTiedGroupAndAsDrawnTakesThatBack) {
  const auto choose = [&](const char* query) {
    const studio::Shelf shelf = studio::shelves_for(figure, {}, query).at(0);
    studio::choose_swatch(figure, shelf.slot, shelf.swatches.at(0));
  };
  studio::put_on(figure, item("hair/short"));
  studio::put_on(figure, item("top/shirt"));
  choose("hair teal");
  choose("top green");
  EXPECT_EQ(outfit(), "male;top/shirt=green;hair/short;dye:hair=teal");
  choose("hair as drawn");
  EXPECT_EQ(outfit(), "male;top/shirt=green;hair/short");
}

TEST_F(DressingRoom, RulesAreExplainedAndObeyed) {
  const auto explained = [&](const char* name) {
    return fmt::format("{}", fmt::join(studio::explain_item(figure, item(name)), " "));
  };
  expect_contains(explained("plume/tall"), "Needs Steel helm. Choosing it also puts on Steel helm.");
  studio::put_on(figure, item("plume/tall"));
  studio::put_on(figure, item("hair/long"));
  expect_contains(explained("hair/long"), "another item hides it");
  studio::put_on(figure, item("hand/bow"));
  EXPECT_EQ(studio::put_on(figure, item("shield/round")), "takes off hand/bow.");
  EXPECT_EQ(outfit(), "male;hair/long;hat/helm;plume/tall;shield/round");
}

TEST_F(DressingRoom, AThumbnailIsFromAFrameOnWhichTheItemShows) {
  draw_file("hand/bow/idle.png", "..../....");
  draw_file("hand/bow/walk.png", "......../.......w");
  figure = packs::Figure(baked());
  const studio::Thumbnail thumbnail = studio::thumbnail_of(figure, item("hand/bow"));
  EXPECT_EQ(look_of(figure.pack(), *thumbnail.figure.character()), "sstw");
  EXPECT_EQ(thumbnail.focus, (Rect{1, -1, 1, 1}));
}

}  // namespace
}  // namespace spritepipe::testing
