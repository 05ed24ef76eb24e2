#include "tools/credits/credits.hpp"
#include "support/contains.hpp"
#include "support/tailor.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

class Credits : public Tailor {
 protected:
  void add_table(const std::string& file, const std::string& text) {
    files.put_text("art/" + file, text);
    edit(R"("bodies")", R"("credits": ")" + file + R"(", "bodies")");
  }
  [[nodiscard]] std::string text_for(const model::SceneRequest& scene) {
    return credits_text(tools::credits::credits_for(baked(), "pack", scene, said));
  }

  Diagnostics said;
};

TEST_F(Credits, ATableNamesItemsFoldersOrFiles) {
  add_table("credits.csv",
            "\xEF\xBB\xBF"
            "File;Notes;Authors;Licenses;URLs\r\n"
            "body;;\"Studio A (lines, shading), Studio B\";CC-BY 4.0;\r\n"
            "hair/long;\"two\r\nlines\";Studio C;CC0;https://example.org/hair\r\n"
            "hair\\long\\teal\\walk.png;;Studio D\r\n");
  EXPECT_EQ(text_for({.wear = {"hair/long"}}),
            "male/body\n  By Studio A (lines, shading), Studio B\n  Licence: CC-BY 4.0\n\n"
            "hair/long\n  By Studio C, Studio D\n  Licence: CC0\n  Source: https://example.org/hair\n");
  EXPECT_EQ(said_in(said), "");
}

TEST_F(Credits, NotesUnderHeadingsCountAndTheProjectAddsToThem) {
  add_table("hat/Credits.txt",
            "Thanks.\n\nhelm\n-----\n  ARTIST(S): Studio A\n  DETAILS: Old.\n\n# cap\nLicence: CC0\n");
  edit(R"("title": "Steel helm")", R"("title": "Steel helm", "license": "MIT")");
  const std::string text = text_for({});
  expect_contains(text, "Steel helm\n  By Studio A\n  Licence: MIT\n");
  expect_contains(text, "hat/cap\n  Licence: CC0\n");
  expect_contains(said_in(said), R"(neither authors nor a licence for "male/body" and 9 other items)");
  expect_matches_schema("credits", json_text(credits_json(tools::credits::credits_for(baked(), "pack", {}, said))));
  expect_matches_schema("spritepipe", project);
}

TEST_F(Credits, AnItemThatStandsInForAnotherIsCreditedToo) {
  expect_contains(text_for({.wear = {"hair/long", "hat/cap"}}), "hair/long\nhair/short\nhat/cap\n");
}

TEST_F(Credits, ABadTableIsRefused) {
  add_table("credits.csv", "");
  for (const auto& [text, cause] : {std::pair{"hat/cap,Studio A\n", "the first row does not name the columns"},
                                    {"", "the first row does not name the columns"},
                                    {"item,authors\nhat/cap,\"Studio A\n", "never closed"},
                                    {"item,authors\nhat/cap,Studio A,Studio B\n", "it has 3 cells"}}) {
    files.put_text("art/credits.csv", text);
    expect_contains(complaints(), cause);
  }
}

}  // namespace
}  // namespace spritepipe::testing
