#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

using ExportTags = ExportTest;

const Texts three_frames{"hero 0.aseprite", "hero 1.aseprite", "hero 2.aseprite"};

TEST_F(ExportTags, ATagBecomesAClipWithItsDirectionRepeatAndLastFrame) {
  const model::Sprite sprite = load(export_json(three_frames, R"("frameTags": [
      {"name": "a", "from": 0, "to": 2, "direction": "pingpong", "repeat": "3", "data": "note", "color": "#01020304"},
      {"name": "b", "from": 1, "to": 1, "direction": "Ping-Pong Reverse", "repeat": 2}, {"name": "c", "from": 2, "to": 2}])"));
  ASSERT_EQ(clips_of(sprite), (Texts{"a 0-2", "b 1-1", "c 2-2"}));
  EXPECT_EQ(std::pair(sprite.clips[0].direction, sprite.clips[0].repeat), std::pair(Direction::pingpong, 3));
  EXPECT_EQ(std::pair(sprite.clips[1].direction, sprite.clips[1].repeat), std::pair(Direction::pingpong_reverse, 2));
  EXPECT_EQ(std::pair(sprite.clips[2].direction, sprite.clips[2].repeat), std::pair(Direction::forward, 0));
  EXPECT_EQ(sprite.clips[0].user_data, (model::UserData{"note", "", {1, 2, 3, 4}}));
  EXPECT_EQ(said(), "");
}

TEST_F(ExportTags, AnUnknownDirectionIsAnsweredWithTheNearest) {
  expect_contains(
      refusal_of(export_json(three_frames, R"("frameTags": [{"from": 0, "to": 1, "direction": "revers"}])")),
      "did you mean \"reverse\"?");
}

TEST_F(ExportTags, AnEmptyListIsNoError) { EXPECT_EQ(strip_of(load(export_json(three_frames, tags_json({})))), "abc"); }

TEST_F(ExportTags, TwoTagsOfOneNameAreBothKept) {
  EXPECT_EQ(clips_of(load(export_json(three_frames, tags_json({"idle 0-0", "idle 1-2"})))),
            (Texts{"idle 0-0", "idle_2 1-2"}));
}

TEST_F(ExportTags, ATagThatEndsAtMinusOneIsNamedAndTheOthersSurvive) {
  EXPECT_EQ(clips_of(load(export_json(three_frames, tags_json({"gone 0--1", "run 0-2"})))), Texts{"run 0-2"});
  expect_contains(said(), "tag \"gone\" runs from frame 0 to -1");
}

TEST_F(ExportTags, TagsPastTheLastFrameAreCutAndNameTheFrameRangeFlag) {
  EXPECT_EQ(clips_of(load(export_json(three_frames, tags_json({"run 1-400", "far 401-402"})))), Texts{"run 1-2"});
  expect_contains(said(), "tag \"run\" covers frames 1 to 400");
  expect_contains(said(), "--frame-range");
}

TEST_F(ExportTags, DroppedEmptyFramesComeBackThroughTheNumbersInTheNames) {
  const model::Sprite sprite = load(export_json({"door 3", "door 13"}, tags_json({"open 0-13"})));
  EXPECT_EQ(strip_of(sprite), "...a.........b");
  EXPECT_EQ(clips_of(sprite), Texts{"open 0-13"});
  expect_contains(said(), "--ignore-empty");
}

TEST_F(ExportTags, DroppedLastFramesComeBackWhenOthersWereDroppedToo) {
  const model::Sprite sprite = load(export_json({"hat 0.ase", "hat 2.ase"}, tags_json({"run 0-3"})));
  EXPECT_EQ(strip_of(sprite), "a.b.");
  EXPECT_EQ(milliseconds_of(sprite), (std::vector{10, 100, 20, 100}));
}

TEST_F(ExportTags, NumbersThatCountFromElsewhereAddNoFrames) {
  EXPECT_EQ(strip_of(load(export_json({"12", "13", "14"}))), "abc");
  EXPECT_EQ(strip_of(load(export_json({"hero 001.aseprite", "hero 002.aseprite"}, tags_json({"run 0-1"})))), "ab");
  EXPECT_EQ(strip_of(load(export_json({"Zombie 5.aseprite"}, tags_json({"idle 0-0"})))), "a");
  EXPECT_EQ(strip_of(load(export_json({"slash10", "slash11", "slash20"}, tags_json({"slash1 0-1", "slash2 2-2"})))),
            "abc");
  EXPECT_EQ(said(), "");
}

TEST_F(ExportTags, EntriesSortedAsTextKeepTheirOrderWithAWarning) {
  EXPECT_EQ(strip_of(load(export_json({"hero 1.ase", "hero 10.ase", "hero 2.ase"}))), "abc");
  expect_contains(said(), "sorted as text");
}

TEST_F(ExportTags, AnExportOfOneTagHasThatClipAloneFromZero) {
  const std::string meta = tags_json({"idle 0-2", "run 3-4", "step 4-4"}) + R"(, "slices": [{"name": "hit", "keys": [
      {"frame": 1, "bounds": {"x": 1, "y": 0, "w": 1, "h": 1}}, {"frame": 4, "bounds": {"x": 4, "y": 0, "w": 1, "h": 1}}]}])";
  for (const Texts& names :
       {Texts{"hero #run 0.ase", "hero #run 1.ase"}, Texts{"hero #run 3.ase", "hero #run 4.ase"}, Texts{"3", "4"}}) {
    const model::Sprite sprite = load(export_json(names, meta));
    EXPECT_EQ(strip_of(sprite), "ab");
    EXPECT_EQ(clips_of(sprite), Texts{"run 0-1"});
    const std::vector<model::SliceKey>& keys = sprite.slices.at(0).keys;
    EXPECT_EQ((std::vector{keys.at(0).frame, keys.at(0).bounds.x, keys.at(1).frame, keys.at(1).bounds.x}),
              (std::vector{0, 1, 1, 4}));
  }
  EXPECT_EQ(said(), "");
}

TEST_F(ExportTags, AnExportOfOneTagMayHaveAnotherNameFormat) {
  const model::Sprite sprite = load(export_json({"run_0", "run_1"}, tags_json({"idle 0-2", "run 3-4"})));
  EXPECT_EQ(clips_of(sprite), Texts{"run 0-1"});
  EXPECT_EQ(said(), "");
}

TEST_F(ExportTags, ATitleThatIsAlsoATagsNameIsStillATitle) {
  const Texts tags{"idle 0-0", "run 1-2"};
  EXPECT_EQ(clips_of(load(export_json({"run", "run", "run"}, tags_json(tags)))), tags);
}

TEST_F(ExportTags, SplitTagsShareTheFramesThatTheyOverlapOn) {
  const auto entry = [](const std::string& name, int x) {
    return '"' + name + R"(": {"frame": {"y": 0, "w": 1, "h": 1, "x": )" + std::to_string(x) + "}},";
  };
  write_letters("hero.png", {"abcbc"});
  for (const auto& [outer, inner] :
       {std::pair("hero #all ", "hero #end "), std::pair("all_", "end_"), std::pair("", "")}) {
    std::string frames;
    for (int x = 0; x < 5; ++x) frames += entry(x < 3 ? outer + std::to_string(x) : inner + std::to_string(x - 3), x);
    const model::Sprite sprite = load("{\"frames\": {" + frames + R"(}, "meta": {"app": "aseprite", )" +
                                      tags_json({"all 0-2", "end 1-2"}) + "}}");
    EXPECT_EQ(strip_of(sprite), "abc") << outer;
    EXPECT_EQ(clips_of(sprite), (Texts{"all 0-2", "end 1-2"}));
  }
  EXPECT_EQ(said(), "");
}

TEST_F(ExportTags, SplitTagsThatDisagreeOnAFrameEachKeepTheirOwnPictures) {
  const model::Sprite sprite = load(
      export_json({"a #all 0", "a #all 1", "a #all 2", "a #end 0", "a #end 1"}, tags_json({"all 0-2", "end 1-2"})));
  EXPECT_EQ(strip_of(sprite), "abcde");
  EXPECT_EQ(clips_of(sprite), (Texts{"all 0-2", "end 3-4"}));
  expect_contains(said(), "ranges do not fit");
}

TEST_F(ExportTags, FramesBetweenSplitTagsAreReportedLost) {
  const model::Sprite sprite =
      load(export_json({"a #idle.ase", "a #run 0.ase", "a #run 1.ase"}, tags_json({"idle 0-0", "run 3-4"})));
  EXPECT_EQ(clips_of(sprite), (Texts{"idle 0-0", "run 1-2"}));
  expect_contains(said(), "export without --split-tags");
}

TEST_F(ExportTags, SplitTagsMayRepeatANameOrEndInDigits) {
  const Texts tags{"hit 0-1", "hit 2-3", "hit 2 4-4"};
  const model::Sprite sprite = load(
      export_json({"a #hit 0.ase", "a #hit 1.ase", "a #hit 0.ase", "a #hit 1.ase", "a #hit 2.ase"}, tags_json(tags)));
  EXPECT_EQ(strip_of(sprite), "abcde");
  EXPECT_EQ(clips_of(sprite), (Texts{"hit 0-1", "hit_2 2-3", "hit 2 4-4"}));
  EXPECT_EQ(said(), "");
}

TEST_F(ExportTags, SplitTagsWithoutTheListGiveClipsByName) {
  EXPECT_EQ(clips_of(load(export_json({"a #idle 0.ase", "a #idle 1.ase", "a #run 0.ase"}))),
            (Texts{"idle 0-1", "run 2-2"}));
  expect_contains(said(), "--list-tags");
}

TEST_F(ExportTags, ANameFormatWithTheTagChangesNothing) {
  const Texts tags{"idle 0-1", "run 3-4"};
  for (const Texts& names : {Texts{"idle:0", "idle:1", ":2", "run:3", "run:4"},
                             Texts{"hero_idle_0", "hero_idle_1", "hero__2", "hero_run_0", "hero_run_1"},
                             Texts{"idle", "idle", "", "run", "run"}, Texts{"0", "1", "2", "0", "1"}}) {
    const model::Sprite sprite = load(export_json(names, tags_json(tags)));
    EXPECT_EQ(strip_of(sprite), "abcde") << names[0];
    EXPECT_EQ(clips_of(sprite), tags);
  }
  EXPECT_EQ(said(), "");
}

TEST_F(ExportTags, PatternsKeepOrDropTagsWithTheirFrames) {
  const std::string json = export_json({"0", "1", "2", "3", "4"}, tags_json({"idle 0-0", "wip 1-3", "run 3-3"}));
  options.tags = {.exclude = {"w?p"}};
  EXPECT_EQ(strip_of(load(json)), "ade");
  EXPECT_EQ(clips_of(load(json)), (Texts{"idle 0-0", "run 1-1"}));
  options.tags = {.include = {"r*"}};
  EXPECT_EQ(milliseconds_of(load(json)), std::vector{40});
  options.tags = {.include = {"swim"}};
  EXPECT_TRUE(load_all(json).empty());
  expect_contains(said(), "leave no frame of \"hero\"");
}

}  // namespace
}  // namespace spritepipe::testing
