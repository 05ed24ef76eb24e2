#include "build/pipeline.hpp"
#include "cli/commands/sources.hpp"

namespace spritepipe::testing {
namespace {

TEST(Build, GivesTheSameBytesFromAnyFolderWithAnyNumberOfThreads) {
  const Workspace workspace;
  for (const std::string folder : {"one", "deeper/two"}) {
    for (const std::string name : {"/b", "/a", "/sub/c"}) write_hero(folder + name, name == "/a" ? "xyz..w" : "abc..d");
  }
  succeed({"build", "one", "-o", "one.spak", "-j", "1"});
  succeed({"build", "deeper/two", "-o", "out/two.spak", "-j", "3"});
  EXPECT_EQ(read_text("one.spak"), read_text("out/two.spak"));
}

TEST(Build, LeavesTheEarlierOutputsWhenASourceIsBad) {
  const Workspace workspace;
  write_hero("art/hero");
  succeed({"build", "art", "-o", "out.spak"});
  const std::string before = read_text("out.spak");
  write_text("art/hero.png", "not a picture");
  expect_refusal({"build", "art", "-o", "out.spak", "--depfile", "out.d"}, 1, "hero.png");
  EXPECT_EQ(read_text("out.spak"), before);
  EXPECT_FALSE(std::filesystem::exists("out.d"));
}

TEST(Build, NamesBothSourcesOfOneName) {
  const Workspace workspace;
  write_picture("a/hero.png", "a");
  write_picture("b/hero.png", "b");
  const Outcome outcome = run_spritepipe({"build", "a/hero.png", "b/hero.png", "-o", "out.spak"});
  EXPECT_EQ(outcome.status, 1);
  expect_contains(outcome.err, "a/hero.png");
  expect_contains(outcome.err, "b/hero.png");
}

TEST(Build, NeverOverwritesASource) {
  const Workspace workspace;
  write_hero("hero");
  expect_refusal({"build", "hero.json", "-o", "./hero.png"}, 1, "would overwrite a source");
  EXPECT_EQ(read_picture("hero.png"), "abc..d");
}

TEST(Build, TheDepfileListsSheetsAndFoldersInMakesSpelling) {
  const Workspace workspace;
  write_hero("my art/#1$");
  succeed({"build", "my art", "-o", "out.spak", "--depfile", "out.d"});
  expect_contains(read_text("out.d"),
                  "out.spak: \\\n  my\\ art/\\#1$$.json \\\n  my\\ art/\\#1$$.png \\\n  my\\ art\n");
}

TEST(Pipeline, ALaterRunSeesAChangeThatKeptTheFilesSizeAndTime) {
  const Workspace workspace;
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
  build::Pipeline pipeline(disk(), {.inputs = {"dot.png"}}, build::Pipeline::Runs::many);
  for (const std::string picture : {"a", "a", "b"}) {
    write_picture("dot.png", picture);
    std::filesystem::last_write_time("dot.png", long_ago);
    Diagnostics diagnostics;
    EXPECT_EQ(art::text(art::drawn(pipeline.run(diagnostics).value_or(Pack{}), "dot")), picture);
  }
}

class Verify : public ::testing::Test {
 protected:
  Verify() {
    write_hero("art/hero");
    succeed({"build", "art", "-o", "out.spak"});
  }

  Workspace workspace;
  std::vector<std::string> verify{"verify", "out.spak", "art"};
};

TEST_F(Verify, PassesOnTheSourcesOfThePack) { expect_contains(succeed(verify), "1 sprite, 3 frames"); }

TEST_F(Verify, NamesTheSpriteFrameAndPixelThatDiffer) {
  write_hero("art/hero", "abc..e");
  expect_refusal(verify, 1, "sprite \"hero\", frame 2, pixel 1,0");
}

TEST_F(Verify, SeesAPixelThatOnlyOneSideHas) {
  write_hero("art/hero", "ab...d");
  expect_refusal(verify, 1, "the source has nothing");
  write_hero("art/hero", "abcc.d");
  expect_refusal(verify, 1, "the pack draws nothing");
}

TEST_F(Verify, SeesAChangedDurationOrPivot) {
  expect_refusal({"verify", "out.spak", "art", "--pivot", "0,0"}, 1, "pivot: the pack has 1,1");
  write_hero("art/hero", "abc..d", 101);
  expect_refusal(verify, 1, "frame 0, duration: the pack has 100 ms, but the source has 101 ms");
}

TEST_F(Verify, SeesASpriteThatOnlyOneSideHas) {
  write_picture("art/dot.png", "a");
  expect_refusal(verify, 1, "sprite \"dot\": it is not in the pack");
  succeed({"build", "art", "-o", "out.spak"});
  std::filesystem::remove("art/dot.png");
  expect_refusal(verify, 1, "sprite \"dot\": no source has it");
}

TEST(Build, ANameThatNoDepfileCanSpellMakesEveryBuildBake) {
  const Workspace workspace;
  write_picture("art/x=y.png", "a");
  succeed({"build", "art", "-o", "out.spak", "--depfile", "out.d"});
  expect_contains(read_text("out.d"), "out.spak: \\\n  art \\\n  out.spak.always\n");
}

TEST(Outputs, NeverReplaceArtOrCodeThatIsNoInput) {
  const Workspace workspace;
  write_hero("hero");
  write_picture("tall.png", "a/b");
  write_text("main.cpp", "int main() {}");
  std::filesystem::copy(repository_path("tests/golden/format-1/fan.aseprite"), "fan.ase");
  succeed({"build", "hero.json", "-o", "out.spak"});
  const std::vector<std::vector<std::string>> slips{{"build", "hero.json", "-o", "fan.ase"},
                                                    {"build", "hero.json", "-o", "tall.png"},
                                                    {"build", "tall.png", "-o", "hero.json"},
                                                    {"build", "tall.png", "-o", "b.spak", "--header", "main.cpp"},

                                                    {"palette", "extract", "hero.png", "-o", "fan.ase"},
                                                    {"preview", "out.spak", "-o", "fan.ase"}};
  for (const std::vector<std::string>& slip : slips) {
    const std::string before = read_text(slip.back());
    expect_refusal(slip, 1, slip.back());
    EXPECT_EQ(read_text(slip.back()), before);
  }
  const std::string tall = read_text("tall.png");
  expect_contains(run_spritepipe({"palette", "extract", "hero.png", "-o", "tall.png"}).err, "kept as .tall.old-1.png");
  EXPECT_EQ(read_text(".tall.old-1.png"), tall);
  for (int round = 0; round < 2; ++round) succeed({"palette", "extract", "hero.png", "-o", "strip.png"});
  expect_refusal({"build", "hero.json", "-o", "x", "--depfile", "./x"}, 2, "two outputs");
}

TEST(Build, WarnsOfAProjectFileThatItPassesOver) {
  const Workspace workspace;
  write_picture("top/cast/a.png", "a");
  write_text("top/cast/spritepipe.json", "{}");
  expect_contains(run_spritepipe({"build", "top", "-o", "out.spak"}).err, "top/cast/spritepipe.json: warning");
}

}  // namespace
}  // namespace spritepipe::testing
