#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

using SeveralSprites = ExportTest;

const Texts fox_and_cub{"fox 0.ase", "fox 1.ase", "cub 0.ase", "cub 1.ase"};

Texts summaries_of(const std::vector<model::Sprite>& sprites) {
  Texts summaries;
  for (const model::Sprite& sprite : sprites) {
    summaries.push_back(sprite.name + " " + strip_of(sprite));
    for (const std::string& clip : clips_of(sprite)) summaries.back() += ", " + clip;
  }
  return summaries;
}

TEST_F(SeveralSprites, EachGetsItsOwnTagsByTheirOrder) {
  EXPECT_EQ(summaries_of(load_all(export_json(fox_and_cub, tags_json({"run 0-1", "run 0-1"})))),
            (Texts{"hero/fox ab, run 0-1", "hero/cub cd, run 0-1"}));
  EXPECT_EQ(said(), "");
}

TEST_F(SeveralSprites, ATagNameMayGiveItsOwner) {
  EXPECT_EQ(summaries_of(load_all(export_json(fox_and_cub, tags_json({"cub/run 0-1"})))),
            (Texts{"hero/fox ab", "hero/cub cd, run 0-1"}));
  EXPECT_EQ(said(), "");
}

TEST_F(SeveralSprites, AGuessedOwnerIsReported) {
  const std::string json = export_json({"fox.ase", "cub 0.ase", "cub 1.ase"}, tags_json({"run 0-1"}));
  EXPECT_EQ(summaries_of(load_all(json)), (Texts{"hero/fox a", "hero/cub bc, run 0-1"}));
  expect_contains(said(), "--tagname-format");
}

TEST_F(SeveralSprites, SplitTagsShowTheirOwner) {
  const std::string json = export_json({"fox #run.ase", "cub #run.ase", "cub #nap.ase"},
                                       tags_json({"fox/run 0-0", "cub/run 0-0", "cub/nap 1-1"}));
  EXPECT_EQ(summaries_of(load_all(json)), (Texts{"hero/fox a, run 0-0", "hero/cub bc, run 0-0, nap 1-1"}));
}

TEST_F(SeveralSprites, TitlesAreRecoveredFromTagsThatStartWithThem) {
  const std::string json = export_json({"fox_idle:0", "fox_run:0", "dust_:0", "cub_idle:0", "cub_run:0"},
                                       tags_json({"fox_idle 0-0", "fox_run 1-1", "cub_idle 0-0", "cub_run 1-1"}));
  EXPECT_EQ(summaries_of(load_all(json)),
            (Texts{"hero/fox ab, fox_idle 0-0, fox_run 1-1", "hero/dust c", "hero/cub de, cub_idle 0-0, cub_run 1-1"}));
}

TEST_F(SeveralSprites, ATitleThatIsAlsoALayersNameIsStillATitle) {
  EXPECT_EQ(summaries_of(load_all(export_json(fox_and_cub, layers_json({"fox", "cub"})))),
            (Texts{"hero/fox ab", "hero/cub cd"}));
}

TEST_F(SeveralSprites, AnAtlasFromAnotherToolGivesOneForEachNameAndSize) {
  const std::string json =
      R"({"frames": {"boss_01.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}, "boss_02.png": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}},
      "boss.png": {"frame": {"x": 2, "y": 0, "w": 2, "h": 1}}, "ui/won.png": {"frame": {"x": 4, "y": 0, "w": 1, "h": 1}}}})";
  EXPECT_EQ(summaries_of(load_all(json)), (Texts{"hero/boss ab", "hero/boss_2 cd", "hero/ui/won e"}));
  EXPECT_EQ(said(), "");
}

TEST_F(SeveralSprites, ASliceWithNoOwnerIsReported) {
  const std::string key = R"("keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}])";
  const auto sprites = load_all(
      export_json(fox_and_cub, R"("slices": [{"name": "cub/paw", )" + key + R"(}, {"name": "hit", )" + key + "}]"));
  EXPECT_EQ(names_of(sprites.at(1).slices), Texts{"paw"});
  expect_contains(said(), "whose slice \"hit\"");
}

TEST_F(SeveralSprites, RunsThatNothingExplainsAreOneSpriteWithAWarning) {
  EXPECT_EQ(strip_of(load(export_json({"0", "1", "2", "0", "1"}))), "abcde");
  expect_contains(said(), "seems to start another sprite, tag or layer");
}

TEST_F(SeveralSprites, NumbersThatStartAgainPastTheTagsAreReported) {
  load(export_json({"0", "1", "0", "1", "0", "1", "0", "1"}, tags_json({"idle 0-1", "run 2-3"})));
  expect_contains(said(), "seems to start another sprite, tag or layer");
}

TEST_F(SeveralSprites, ATitleThatComesTwiceIsReported) {
  load_all(export_json({"fox_idle_0", "fox_run_0", "fox_idle_0", "fox_run_0"}, tags_json({"idle 0-0", "run 1-1"})));
  expect_contains(said(), "may start a layer or a tag");
}

TEST_F(SeveralSprites, ARenamedEntryIsNoOtherSprite) {
  EXPECT_EQ(strip_of(load(export_json({"pose", "fox 1.aseprite", "fox 2.aseprite"}))), "abc");
  EXPECT_EQ(said(), "");
}

}  // namespace
}  // namespace spritepipe::testing
