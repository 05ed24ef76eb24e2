#include <gtest/gtest.h>

#include "packs/pack_bytes.hpp"
#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "spritepipe/outfit_text.hpp"
#include "spritepipe/wardrobe.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

const std::string wardrobe_project = text_of(repository_path("tests/golden/format-1.1"));

// Each test runs on the stored pack, and on the one that the stored project builds today.
class ReleaseOneOne : public ::testing::TestWithParam<bool> {
 protected:
  ReleaseOneOne() {
    if (GetParam()) {
      file_ = "rebuilt.spak";
      EXPECT_EQ(run_spritepipe({"build", wardrobe_project, "-o", file_, "--strict"}).status, 0);
    }
    pack_ = open_pack(file_);
  }

  [[nodiscard]] std::string picture_of(const Character& character) const {
    DrawList list(pack_);
    list.add(character, {.x = 2, .y = 4});
    return art::text(art::drawn(list, {4, 4}));
  }

  [[nodiscard]] Character sailor() const {
    std::array<NamedOutfit, 1> outfits;
    EXPECT_EQ(list_outfits(pack_, outfits), 1U);
    return read_character(pack_, outfits[0].text)->character;
  }

  Workspace workspace_;
  std::string file_ = wardrobe_project + ".spak";
  Pack pack_;
};

TEST(StoredPackOfReleaseOneOne, HasEverySectionThatItAdded) {
  const std::string file = read_text(wardrobe_project + ".spak");
  for (const char* tag :
       {"ITEM", "PCOL", "RULE", "DPTH", "OUTF", "NIDX", "AHIX", "AACX", "ASEX", "ALMX", "ARAX", "ATPX", "ACHO"})
    EXPECT_NE(file.find(tag), std::string::npos) << tag;
}

TEST_P(ReleaseOneOne, HoldsItsSourcesAndTheirEdits) {
  EXPECT_EQ(run_spritepipe({"verify", file_, wardrobe_project}).status, 0);
  const auto panel = pack_.find<SpriteId>("panel_strip2");
  EXPECT_EQ(art::text(art::drawn(pack_, "panel_strip2", 2)), "..../.ba./.dc./....");
  EXPECT_EQ(pack_.sprite(panel).pivot, (Point{0, 4}));
  EXPECT_EQ(pack_.duration(panel, 0), 80ms);
  EXPECT_EQ(pack_.name(pack_.find<PaletteId>("g17")), "g17");
}

TEST_P(ReleaseOneOne, DressesByItsRules) {
  Character doll = sailor();
  EXPECT_EQ(picture_of(doll), ".tt./tss./.bb./.s..");
  EXPECT_EQ(wear(pack_, doll, "hat/cap"), Status::excluded);
  EXPECT_EQ(wear(pack_, doll, "plume/tall"), Status::needs_item);
  take_off(pack_, doll, "top");
  wear(pack_, doll, "hat/cap");
  EXPECT_EQ(picture_of(doll), ".t.c/.ss./.ss./.s..");
  wear_set(pack_, doll, "parade");
  EXPECT_EQ(picture_of(doll), "m..m/.ss./.ss./.s..");
  EXPECT_EQ(pack_.name(shown(pack_, doll, "plume")), "plume/tall");
}

TEST_P(ReleaseOneOne, KeepsItsBodiesAndLabels) {
  Character doll = sailor();
  ASSERT_EQ(change_body(pack_, doll, "giant"), Status::ok);
  EXPECT_EQ(picture_of(doll), ".tt./tss./.ss./.ss.");
  EXPECT_EQ(list_items(pack_, "doll", "hair", {}), 1U);
  EXPECT_EQ(item_info(pack_, "hair/long").licenses, "MIT");
  EXPECT_EQ(item_info(pack_, "hat/helm").title, "Helm");
}

TEST_P(ReleaseOneOne, ItsFighterThrowsByItself) {
  using namespace action;
  const Templates templates = *Templates::open(pack_);
  std::array fighters{*make_fighter(templates, "thrower", {.id = 1, .team = 1}),
                      *make_fighter(templates, "thrower", {.id = 2, .team = 2, .position = pixels(20, 0, 0)})};
  Arena arena(templates, View::side);
  std::string landed;
  for (int tick = 0; tick < 100; ++tick) {
    std::array<Intent, 2> intents;
    ASSERT_EQ(arena.think(fighters, intents, TileMap{}, 20ms), Status::ok);
    intents[1] = {};
    ASSERT_EQ(arena.step(fighters, intents, TileMap{}, 20ms), Status::ok);
    // Release 1's events had these five fields.
    for (const auto& [type, fighter, other, value, name] : arena.events()) {
      if (type == EventType::missile_landed) landed += name;
    }
  }
  EXPECT_EQ(landed, "stone");
  EXPECT_EQ(fighters[1].health, 20 - 7);
}

INSTANTIATE_TEST_SUITE_P(Golden, ReleaseOneOne, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "Project" : "Pack"; });

}  // namespace
}  // namespace spritepipe::testing
