#include "support/pack_files.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

class Diff : public ::testing::Test {
  Workspace workspace_;
};

model::Sprite hatted_hero() {
  model::Sprite hero = art::sprite("hero", {"ab", "ba"});
  hero.layers.push_back(art::layer("hat", {"h.", ""}));
  hero.clips = {{"run", 0, 1}};
  return hero;
}

std::string changes_listed() { return succeed({"diff", "old.spak", "new.spak", "--exit-zero"}); }

TEST_F(Diff, EachKindOfChangeToASpriteIsNamed) {
  using Sprite = model::Sprite;
  const std::vector<std::pair<void (*)(Sprite&), std::string>> cases{
      {[](Sprite& hero) { hero.durations[1] = 80ms; }, "  frame 1 duration: 100 ms -> 80 ms\n"},
      {[](Sprite& hero) {
         hero.layers[0] = art::layer("main", {"ab", "bb"});
       },
       "  frame 1: 1 pixel in main\n"},
      {[](Sprite& hero) {
         hero.layers[0] = art::layer("main", {"bb", "ba"});
       },
       "  frame 0: only covered pixels in main\n"},
      {[](Sprite& hero) {
         hero.layers[0] = art::layer("main", {"ax", "xa"});
       },
       "  colour " + hex('b') + " -> " + hex('x') +
           ": 2 pixels\n  frame 0: 1 pixel in main\n  frame 1: 1 pixel in main\n"},
      {[](Sprite& hero) {
         hero.layers[1] = art::layer("hat", {"", "zz"});
       },
       "  colour " + hex('z') + " added: 2 pixels\n  colour " + hex('h') +
           " removed: 1 pixel\n  frame 0: 1 pixel in hat\n  frame 1: 2 pixels in hat\n"},
      {[](Sprite& hero) { hero.layers[1].name = "cap"; }, "  layers: main, hat -> main, cap\n"},
      {[](Sprite& hero) { hero.durations.emplace_back(1ms); }, "  frames: 2 -> 3\n"},
      {[](Sprite& hero) {
         hero.pivot = {0, 0};
       },
       "  pivot: 1,1 -> 0,0\n"},
      {[](Sprite& hero) { hero.clips[0].repeat = 2; }, "  clip \"run\": 0..1 forward -> 0..1 forward, repeat 2\n"},
      {[](Sprite& hero) { hero.clips.clear(); }, "  clip \"run\" removed: 0..1 forward\n"},
      {[](Sprite& hero) {
         hero.slices.push_back({"hit", {{1, {0, 0, 2, 1}}}});
       },
       "  slice \"hit\" from frame 1 added: 2x1 at 0,0\n"},
      {[](Sprite& hero) {
         hero.events.push_back({1, "step"});
       },
       "  events added: step on frame 1\n  clip \"run\" events added: step on frame 1\n"},
      {[](Sprite& hero) { hero.user_data.text = "boss"; }, "  text added: boss\n"}};
  write_pack("old.spak", {hatted_hero()});
  for (const auto& [edit, wanted] : cases) {
    Sprite hero = hatted_hero();
    edit(hero);
    write_pack("new.spak", {hero});
    EXPECT_EQ(changes_listed(), "changed sprite hero\n" + wanted);
  }
}

TEST_F(Diff, ACanvasThatGrowsAroundThePivotMovesNoPixel) {
  write_pack("old.spak", {art::sprite("hero", {"ab"})});
  write_pack("new.spak", {art::sprite("hero", {"..../.ab."})});
  EXPECT_EQ(changes_listed(), "changed sprite hero\n  canvas: 2x1 -> 4x2\n  pivot: 1,1 -> 2,2\n");
}

TEST_F(Diff, FoldingAndOrderAreNoChange) {
  const model::Sprite red = art::sprite("red", {"abab"});
  const model::Sprite blue = art::sprite("blue", {"xyxy"});
  write_pack("old.spak", {red, blue});
  write_pack("new.spak", {blue, red}, {.fold = false});
  ASSERT_NE(read_text("old.spak"), read_text("new.spak"));
  EXPECT_EQ(succeed({"diff", "old.spak", "new.spak"}), "No changes\n");
}

TEST_F(Diff, AChangeGivesStatusOneAPictureAndJson) {
  model::Sprite hero = art::sprite("hero", {"ab"});
  write_pack("old.spak", {hero, art::sprite("gone", {"g"})});
  hero = art::sprite("hero", {"ax"});
  hero.durations = {50ms};
  hero.clips = {{"run"}};
  write_pack("new.spak", {hero, art::sprite("fresh", {"f"})});
  const Outcome outcome = run_spritepipe({"diff", "old.spak", "new.spak", "-o", "out/changes.png", "--json"});
  EXPECT_EQ(outcome.status, 1);
  expect_contains(outcome.err, "new.spak: error: 3 changes since old.spak");
  expect_matches_schema("diff", outcome.out);
  expect_json_contains(outcome.out, R"({"frame": 0, "old": 100, "new": 50})");
  expect_contains(changes_listed(), "added sprite fresh\nremoved sprite gone\nchanged sprite hero\n");
  const std::string picture = read_picture("out/changes.png");
  for (const char* part : {"aaaaaaaabbbbbbbb????aaaaaaaaxxxxxxxx", "gggggggg", "ffffffff"})
    EXPECT_NE(picture.find(part), std::string::npos) << part;

  expect_refusal({"diff", "old.spak", "missing.spak", "--exit-zero"}, 1, "missing.spak");
  std::filesystem::copy("old.spak", "old.png");
  expect_refusal({"diff", "old.png", "new.spak", "-o", "old.png"}, 1, "would overwrite a source");
}

TEST_F(Diff, PalettesAndTheWardrobeAreComparedToo) {
  write_cast("old.spak");
  write_cast("new.spak", 'y', R"(, "sets": {"party": "hat/cap"})");
  EXPECT_EQ(changes_listed(), "changed palette felt/gold\n  entry 0: " + hex('h') + "=" + hex('g') + " -> " + hex('h') +
                                  "=" + hex('y') + "\nadded set party\n");
}

TEST_F(Diff, AChangedOrRenamedActionTemplateIsSeen) {
  const auto write = [](const std::string& pack, const std::string& name, const char* player) {
    write_text("art/moves.json",
               "{\"" + name + R"(": {"body": "hero", "sets": {"base": {"idle": "run"}}, "player": )" + player + "}}");
    write_cast(pack, 'g', R"(, "templates": ["moves.json"])");
  };
  write("old.spak", "knight", "true");
  write("new.spak", "knight", "false");
  EXPECT_EQ(changes_listed(), "changed templates\n");
  write("new.spak", "squire", "true");
  EXPECT_EQ(changes_listed(), "changed templates\n");
  write_cast("new.spak");
  EXPECT_EQ(changes_listed(), "removed templates\n");
}

}  // namespace
}  // namespace spritepipe::testing
