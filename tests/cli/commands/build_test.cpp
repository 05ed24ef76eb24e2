#include "support/command_line.hpp"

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
