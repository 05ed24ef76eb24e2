#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

class Render : public ::testing::Test {
 protected:
  Render() {
    write_hero("hero");
    succeed({"build", "hero.json", "-o", "out.spak"});
  }

  static std::vector<std::string> render_with(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"render", "out.spak", "-o", "out.png"});
    return flags;
  }
  static std::string rendered(const std::vector<std::string>& flags) {
    succeed(render_with(flags));
    return read_picture("out.png");
  }

  Workspace workspace;
};

TEST_F(Render, LaysOutAllFramesInRows) {
  EXPECT_EQ(rendered({}), "abc..d");
  EXPECT_EQ(rendered({"--columns", "2"}), "abc./.d..");
  EXPECT_EQ(rendered({"--frame", "1", "--scale", "2"}), "cc../cc..");
}

TEST_F(Render, ShowsAClipAsItPlays) {
  EXPECT_EQ(rendered({"--clip", "run"}), "abc..dc.");
  EXPECT_EQ(rendered({"--clip", "run", "--at", "229"}), "c.");
  EXPECT_EQ(rendered({"--clip", "run", "--at", "230000000000000"}), "ab");
}

TEST_F(Render, StacksSpritesOnTheirPivots) {
  write_picture("hat.png", "hhhh/.i..");
  succeed({"build", "hero.json", "hat.png", "-o", "out.spak"});
  EXPECT_EQ(rendered({"--sprite", "hero", "--sprite", "hat", "--frame", "0"}), "hhhh/.ib.");
  expect_refusal(render_with({}), 2, "choose one");
}

TEST_F(Render, RecoloursAtDrawTime) { EXPECT_EQ(rendered({"--frame", "0", "--map", "61a7fd=transparent"}), ".b"); }

TEST_F(Render, AGifCarriesTheDurations) {
  succeed({"render", "out.spak", "--clip", "run", "-o", "run.gif"});
  succeed({"build", "run.gif", "-o", "out.spak"});
  EXPECT_EQ(rendered({}), "abc..dc.");
  expect_json_contains(succeed({"inspect", "out.spak", "--json"}), "[100, 30, 70, 30]");
}

TEST_F(Render, AnswersAnUnknownNameWithTheNearest) {
  expect_refusal(render_with({"--clip", "rum"}), 1, "\"run\"");
  expect_refusal(render_with({"--sprite", "hreo"}), 1, "\"hero\"");
  expect_refusal(render_with({"--layer", "cape"}), 1, "no layer \"cape\"");
  expect_refusal(render_with({"--frame", "3"}), 1, "from 0 to 2");
  expect_refusal(render_with({"--wear", "hat"}), 1, "no body");
  EXPECT_FALSE(std::filesystem::exists("out.png"));
}

TEST_F(Render, RefusesFlagsThatContradictEachOther) {
  expect_refusal(render_with({"--at", "5"}), 2, "--at needs --clip");
  expect_refusal(render_with({"--clip", "run", "--frame", "0"}), 2, "exclude each other");
}

TEST_F(Render, RefusesAPictureThatNoMemoryHolds) {
  expect_refusal(render_with({"--columns", "4000000", "--scale", "256"}), 1, "the limit is");
}

}  // namespace
}  // namespace spritepipe::testing
