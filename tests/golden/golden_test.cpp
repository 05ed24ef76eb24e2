#include <gtest/gtest.h>

#include "packs/pack_bytes.hpp"
#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

const std::string golden_project = text_of(repository_path("tests/golden/format-1"));

// Each test runs on the stored pack, and on the one that the stored project builds today.
class FormatOne : public ::testing::TestWithParam<bool> {
 protected:
  FormatOne() {
    if (GetParam()) {
      file_ = "rebuilt.spak";
      EXPECT_EQ(run_spritepipe({"build", golden_project, "-o", file_, "--strict"}).status, 0);
    }
    pack_ = open_pack(file_);
  }

  [[nodiscard]] std::string picture_of(const Character& character) const {
    DrawList list(pack_);
    list.add(character, {.x = 2, .y = 4});
    return art::text(art::drawn(list, {4, 4}));
  }

  Workspace workspace_;
  std::string file_ = golden_project + ".spak";
  Pack pack_;
};

TEST_P(FormatOne, HoldsItsSources) {
  EXPECT_EQ(run_spritepipe({"verify", file_, golden_project}).status, 0);
  EXPECT_EQ(art::text(art::drawn(pack_, "fan", 0)), "acc");
  EXPECT_EQ(art::text(art::drawn(pack_, "fan", 1)), "aac");
  EXPECT_EQ(pack_.duration(pack_.find<SpriteId>("fan"), 1), 30ms);
}

TEST_P(FormatOne, DressesDyesAndPlays) {
  Character doll = *make_character(pack_, "doll");
  wear_set(pack_, doll, "festive");
  EXPECT_EQ(picture_of(doll), ".rrq/.ss./.sb./.b..");

  wear(pack_, doll, "hat/blue");
  dye(pack_, doll, "skin", "green");
  play(pack_, doll, "walk");
  std::array<Event, 2> events;
  ASSERT_EQ(advance(pack_, doll, 50ms, events).events_written, 1U);
  EXPECT_EQ(pack_.name(events[0].id), "step");
  EXPECT_EQ(picture_of(doll), ".uuv/.gg./.gb./..b.");
  EXPECT_EQ(slice(pack_, doll, "hand").value_or(SliceInfo{}).point, (Point{-1, -2}));

  dye(pack_, doll, {}, "flash");
  EXPECT_EQ(picture_of(doll), ".www/.ww./.ww./..w.");
}

TEST_P(FormatOne, TakesTheStoredAddOn) {
  const Result<Pack> joined = pack_.with_add_on(open_pack(golden_project + "-add-on.spak"));
  ASSERT_TRUE(joined) << joined.error().message();
  pack_ = *joined;
  Character doll = *make_character(pack_, "doll");
  wear(pack_, doll, "hat/crown");
  EXPECT_EQ(picture_of(doll), "k..k/.ss./.sb./.b..");
}

TEST(LaterTemplates, AreRefusedAndNotMisread) {
  std::string file = read_text(golden_project + ".spak");
  file[file.find("AHIT") + 4] = 2;
  const auto bytes = std::as_bytes(std::span(file));
  const Result<Pack> pack = Pack::adopt({bytes.begin(), bytes.end()}, {.verify_checksum = false});
  ASSERT_TRUE(pack);
  EXPECT_EQ(action::Templates::open(*pack).error().status, Status::newer_pack);
}

TEST_P(FormatOne, ItsFightersFight) {
  using namespace action;
  const Templates templates = *Templates::open(pack_);
  std::array fighters{*make_fighter(templates, "boxer", {.id = 0}),
                      *make_fighter(templates, "boxer", {.id = 1, .position = pixels(5, 0, 0)})};
  Arena arena(templates, View::side);
  for (int tick = 0; tick < 30; ++tick) {
    const std::array intents{Intent{.pressed = tick == 2 ? templates.input("attack") : 0}};
    ASSERT_EQ(arena.step(fighters, intents, TileMap{}, 20ms), Status::ok);
  }
  EXPECT_EQ(fighters[1].health, 20 - 7);
}

INSTANTIATE_TEST_SUITE_P(Golden, FormatOne, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "Project" : "Pack"; });

}  // namespace
}  // namespace spritepipe::testing
