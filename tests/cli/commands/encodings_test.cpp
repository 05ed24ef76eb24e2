#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

// The run succeeds with one warning, which names the file, and fails under --strict.
void expect_one_warning(std::vector<std::string> arguments, const std::string& file) {
  const Outcome outcome = run_spritepipe(arguments);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  expect_contains(outcome.err, file + ":");
  expect_contains(outcome.err, "is not Unicode");
  EXPECT_EQ(outcome.err.find("is not Unicode"), outcome.err.rfind("is not Unicode"));
  arguments.emplace_back("--strict");
  EXPECT_EQ(run_spritepipe(arguments).status, 1);
}

TEST(Encodings, AnExportThatIsNotUnicodeIsNamed) {
  const Workspace workspace;
  write_hero("art/hero");
  write_text("art/hero.json", "// \xE9\n" + read_text("art/hero.json"));
  expect_one_warning({"build", "art", "-o", "out.spak"}, "hero.json");
}

TEST(Encodings, AProjectThatIsNotUnicodeIsNamed) {
  const Workspace workspace;
  write_hero("art/hero");
  write_text("game.json", "// \xE9\n{\"sources\": \"art\"}");
  expect_one_warning({"build", "game.json", "-o", "out.spak"}, "game.json");
}

TEST(Encodings, APaletteThatIsNotUnicodeIsNamedOnceHoweverOftenItIsRead) {
  const Workspace workspace;
  write_text("skin.gpl", "GIMP Palette\n1 2 3 p\xE2le\n");
  write_hero("art/hero");
  write_text(
      "spritepipe.json",
      R"({"sources": "art", "ramps": {"skin": {"colors": ["010203"], "variants": {"a": "skin.gpl", "b": "skin.gpl"}}}})");
  expect_one_warning({"build", ".", "-o", "out.spak"}, "skin.gpl");
  expect_one_warning({"palette", "convert", "skin.gpl", "-o", "skin.hex"}, "skin.gpl");
}

TEST(Encodings, TemplatesAndScenariosThatAreNotUnicodeAreNamed) {
  const Workspace workspace;
  for (const char* part : {"cast", "level", "templates", "spritepipe.json"}) {
    std::filesystem::copy(repository_path("samples") / part, part, std::filesystem::copy_options::recursive);
  }
  const Path templates = std::filesystem::directory_iterator("templates")->path();
  write_text(templates, "// \xE9\n" + read_text(templates));
  expect_one_warning({"build", "spritepipe.json", "-o", "out.spak"}, text_of(templates));
  write_text("scene.json",
             "// \xE9\n"
             R"({"length": 20, "fighters": {"it": {"template": "hero"}}})");
  expect_one_warning({"simulate", "out.spak", "--script", "scene.json"}, "scene.json");
}

}  // namespace
}  // namespace spritepipe::testing
