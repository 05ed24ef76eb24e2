#include "base/json.hpp"
#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

void build_wardrobe(const std::vector<std::string>& flags = {}) {
  write_hero("art/hero");
  write_picture("art/hair/red.png", "abab/baab/abba");
  write_picture("art/hair/tan.png", "cdcd/dccd/cddc");
  write_picture("art/hair/white.png", "efef/feff/effe");
  std::vector<std::string> arguments{"build", "art", "-o", "out.spak"};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  succeed(arguments);
}

TEST(Inspect, ItsJsonFollowsTheSchemaAndStatesWhatTheSourceDid) {
  const Workspace workspace;
  build_wardrobe({"--no-fold"});
  const std::string text = succeed({"inspect", "out.spak", "--json"});
  expect_matches_schema("inspect", text);
  Json hero = parse_json(text, "inspect").find("sprites")->items.back();
  const auto member = [&](const char* key) { return json_text(*hero.find(key), JsonStyle::line); };
  const auto parsed = [](std::string_view json) { return json_text(parse_json(json, "wanted"), JsonStyle::line); };
  EXPECT_EQ(member("pivot"), parsed("[1, 1]"));
  EXPECT_EQ(member("durations"), parsed("[100, 30, 70]"));
  EXPECT_EQ(member("clips"), parsed(R"([{"name": "run", "from": 0, "to": 2, "direction": "pingpong", "repeat": 0,
                                         "userData": {"text": "fast"}}])"));
  EXPECT_EQ(member("slices"),
            parsed(R"([{"name": "hit", "keys": [{"frame": 1, "bounds": [0, 0, 2, 1], "pivot": [1, 0]}]}])"));
}

TEST(Inspect, SaysWhatFolded) {
  const Workspace workspace;
  build_wardrobe();
  expect_contains(succeed({"inspect", "out.spak"}), "shared by: hair/tan");
}

TEST(Inspect, SaysWhereANearRelativeDiffers) {
  const Workspace workspace;
  build_wardrobe({"--no-fold"});
  const std::string text = succeed({"inspect", "out.spak"});
  expect_contains(text, "is a recolour of hair/red");
  expect_contains(text, "differs from hair/tan in 1 pixel, first in frame 0 at 2,1");
}

TEST(Inspect, WritesThePagesAndTheLutAsPictures) {
  const Workspace workspace;
  write_picture("dot.png", "aab");
  succeed({"build", "dot.png", "-o", "out.spak"});
  succeed({"inspect", "out.spak", "--pages", "pages"});
  EXPECT_TRUE(read_picture("pages/page0.png").starts_with("aab."));
  EXPECT_EQ(read_picture("pages/lut.png"), ".ab");
}

TEST(Inspect, NamesADamagedPack) {
  const Workspace workspace;
  build_wardrobe();
  write_text("out.spak", read_text("out.spak").substr(0, 100));
  expect_refusal({"inspect", "out.spak"}, 1, "out.spak: error: byte 16");
}

}  // namespace
}  // namespace spritepipe::testing
