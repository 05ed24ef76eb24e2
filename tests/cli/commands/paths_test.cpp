#include <nlohmann/json.hpp>

#include <filesystem>

#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

class Paths : public ::testing::Test {
 protected:
  static std::string sprites_from(const std::vector<std::string>& inputs) {
    std::vector<std::string> arguments{"build", "-o", "out.spak"};
    arguments.insert(arguments.end(), inputs.begin(), inputs.end());
    succeed(arguments);
    const nlohmann::json pack = nlohmann::json::parse(succeed({"inspect", "out.spak", "--json"}));
    std::string names;
    for (const nlohmann::json& sprite : pack["sprites"]) names += sprite["name"].get<std::string>() + " ";
    return names;
  }

 private:
  Workspace workspace_;
};

TEST_F(Paths, WildcardsThatNoShellExpandedAreExpanded) {
  for (const char* name : {"art/a.png", "art/é.png", "art/cd.png", "art/.e.png", "art/more/deep/f.png"})
    write_picture(name, "a");
  EXPECT_EQ(sprites_from({"art/*.png"}), "a cd é ");
  EXPECT_EQ(sprites_from({"a*/?.png"}), "a é ");
  EXPECT_EQ(sprites_from({"art/**/?.png"}), "a f é ");
  expect_refusal({"build", "art/*.ase", "-o", "out.spak"}, 1, "art/*.ase");
}

TEST_F(Paths, MayBeLongerThanWindowsOnceAllowed) {
  const std::string step(90, 'x');
  const std::string deep = step + "/" + step + "/" + step + "/" + step;
  write_picture("a.png", "ab");
  const std::string map = "--map=" + model::hex_of(art::color('a')) + "=" + model::hex_of(art::color('c'));
  succeed({"recolor", "a.png", "-o", deep, map});
  succeed({"build", deep, "-o", deep + "-out/a.spak", "--cache", deep + "-cache"});
  succeed({"render", deep + "-out/a.spak", "--sprite", "a", "-o", "back.png"});
  EXPECT_EQ(read_picture("back.png"), "cb");
}

#ifdef _WIN32
TEST_F(Paths, AreOrderedAlikeWithEitherSeparator) {
  EXPECT_TRUE(PathOrder()(R"(a\b)", "a/c"));
  EXPECT_FALSE(PathOrder()("a/b", R"(a\b)"));
}

TEST_F(Paths, BackslashesDrivesAndCapitalsChangeNothing) {
  write_picture("art/folk/a.png", "a");
  const std::string whole = std::filesystem::absolute("art").make_preferred().string();
  for (const std::string& spelling : {std::string(R"(.\art\)"), whole, std::string("ART")})
    EXPECT_EQ(sprites_from({spelling}), "folk/a ") << spelling;
  EXPECT_EQ(sprites_from({R"(art\folk\*.PNG)"}), "a ");
}
#endif

}  // namespace
}  // namespace spritepipe::testing
