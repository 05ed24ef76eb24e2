#include "packs/character_of.hpp"
#include "packs/figure.hpp"
#include "spritepipe/wardrobe.hpp"
#include "support/contains.hpp"
#include "support/tailor.hpp"
#include "tools/verify/verify.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

class ProjectEdits : public Tailor {
 protected:
  void add(const std::string& member) { edit(R"("sets":)", member + R"(, "sets":)"); }

  std::string said_by_verify(const Pack& pack) {
    Diagnostics said;
    tools::verify::verify_pack(files, pack, "a.spak", {.inputs = {"art"}}, said);
    return said_in(said);
  }
};

TEST_F(ProjectEdits, AFrameOfAWardrobeGetsADurationEventsAndSlicesThatStayOnIt) {
  const Pack before = baked();
  add(R"("edits": {"male": {"frames": {"walk_down:0": {"duration": 40, "events": "step", "slices": {"hit": [1, 0, 2, 1], "eye": [0, 0]}}}}})");
  const Pack pack = baked();
  packs::Figure figure(pack);
  figure.face(Facing::down);
  figure.play("walk");
  EXPECT_EQ(figure.steps().at(0).duration, 40ms);
  EXPECT_EQ(figure.steps().at(0).events, std::vector<std::string>{"step"});
  EXPECT_EQ(figure.steps().at(1).duration, 100ms);
  EXPECT_EQ(slice(pack, *figure.character(), "hit").value_or(SliceInfo{}).bounds, (Rect{-1, -1, 2, 1}));
  EXPECT_EQ(figure.slices().size(), 2U);
  figure.step(1);
  EXPECT_TRUE(figure.slices().empty());
  EXPECT_EQ(said_by_verify(pack), "");
  expect_contains(said_by_verify(before), "another duration");
}

TEST_F(ProjectEdits, ABodysPivotMovesWithAllThatItWears) {
  edit(R"({"slots":)", R"({"pivotShift": [1, 0], "slots":)");
  const Pack pack = baked();
  EXPECT_EQ(look_of(pack, packs::character_of(pack, "", {.body = "female", .wear = {"hat/cap"}})), "ttc.");
  EXPECT_EQ(said_by_verify(pack), "");
}

TEST_F(ProjectEdits, WhatTheArtLacksIsNamed) {
  add(R"("edits": {"mael": {"frames": {"walk_dwon:2": {"duration": 40}}}})");
  expect_contains(complaints(), "did you mean \"male\"");
  edit("mael", "male");
  expect_contains(complaints(), "did you mean \"walk_down\"");
  edit("dwon", "down");
  expect_contains(complaints(), "there is no frame 2");
  edit(":2", ":last");
  expect_contains(complaints(), "names no frame");
}

TEST_F(ProjectEdits, ANamedOutfitIsInThePackAndOneThatHasLostAnItemIsPointedOut) {
  add(R"("outfits": {"sailor": "female;hat/cap;dye:skin=dark"})");
  const Pack pack = baked();
  NamedOutfit outfit;
  ASSERT_EQ(list_outfits(pack, {&outfit, 1}), 1U);
  EXPECT_EQ(outfit.name, "sailor");
  EXPECT_EQ(look_of(pack, packs::character_of(pack, "", {.outfit = "sailor"})), "duuc");
  edit("female;hat/cap", "female;hat/beret");
  expect_contains(complaints(), "\"hat/beret\" cannot be shown");
}

}  // namespace
}  // namespace spritepipe::testing
