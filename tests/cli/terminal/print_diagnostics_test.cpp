#include "terminal/print_diagnostics.hpp"
#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

using Reporting = ExportTest;

TEST_F(Reporting, WarningsThatDifferOnlyInNamesAndFiguresAreMergedAndNameEachFile) {
  for (const char* file : {"a.json", "a.json", "b.json", "c.json", "c.json"}) {
    const std::string number = std::to_string(diagnostics.items().size());
    diagnostics.warn({.file = file, .cause = "tag \"t" + number + "x\" ends at " + number, .hint = "fix it"});
  }
  EXPECT_EQ(
      said(),
      "a.json: warning: tag \"t0x\" ends at 0\n  and 4 more like it in a.json, b.json, c.json (2)\n  hint: fix it\n");
}

TEST_F(Reporting, ErrorsAreAllShownButEachOnlyOnce) {
  for (const char* file : {"a", "b", "c", "d", "d"}) diagnostics.error({.file = file, .cause = "bad"});
  EXPECT_EQ(said(), "a: error: bad\nb: error: bad\nc: error: bad\nd: error: bad\n");
}

TEST_F(Reporting, ANameCannotBreakALineOrSteerTheTerminal) {
  diagnostics.warn({.file = "a", .cause = "tag \"x\n\x1b[2J\""});
  EXPECT_EQ(said(), "a: warning: tag \"x\\n\\x1b[2J\"\n");
}

TEST_F(Reporting, GithubAnnotationsAreEscaped) {
  diagnostics.warn({"a,b.json", 3, 7, "frames[1]", "50%\n::stop", "fix it"});
  EXPECT_EQ(terminal::diagnostics_text(diagnostics, {.format = "github"}),
            "::warning file=a%2Cb.json,line=3,col=7::a,b.json: frames[1]: 50%25\\n::stop%0Ahint: fix it\n");
}

TEST_F(Reporting, OneRunNamesEveryBadFileOfAFolderAndWritesNothing) {
  write_text("hero.json", "{\"frames\": ");
  write_text("b.png", "no picture");
  write_text("c.aseprite", "no sprite");
  const Outcome outcome = run_spritepipe({"build", ".", "-o", "out.spak"});
  EXPECT_EQ(outcome.status, 1);
  for (const char* file : {"hero.json:1:12: error", "b.png: error", "c.aseprite: error"})
    expect_contains(outcome.err, file);
  EXPECT_FALSE(std::filesystem::exists("out.spak"));
}

TEST_F(Reporting, StrictTurnsAWarningIntoAFailureThatWritesNothing) {
  write_text("hero.json", export_json({"0"}, tags_json({"run 0-9"})));
  const Outcome outcome = run_spritepipe({"build", "hero.json", "-o", "out.spak", "--strict"});
  EXPECT_EQ(outcome.status, 1);
  expect_contains(outcome.err, "--strict");
  EXPECT_FALSE(std::filesystem::exists("out.spak"));
  EXPECT_EQ(run_spritepipe({"build", "hero.json", "-o", "out.spak"}).status, 0);
}

TEST_F(Reporting, TheJsonFormMatchesItsSchemaWithAndWithoutMessages) {
  write_text("hero.json", export_json({"0"}, tags_json({"gone 0--1"})));
  write_text("b.png", "no picture");
  const Outcome failed = run_spritepipe({"build", ".", "-o", "out.spak", "--diagnostics", "json"});
  expect_matches_schema("diagnostics", failed.err);
  expect_contains(failed.err, R"({"failed": true, "diagnostics": [{"severity": "error", "file": "./b.png")");
  expect_contains(failed.err, R"("severity": "warning", "file": "./hero.json", "line": 4)");
  EXPECT_EQ(run_spritepipe({"build", "hero.png", "-o", "out.spak", "--diagnostics", "json"}).err,
            "{\"failed\": false, \"diagnostics\": []}\n");
}

TEST_F(Reporting, ImportFlagsThatCannotBeMeantAreWrongUsage) {
  for (const Texts& flag :
       {Texts{"--grid", "0x4"}, Texts{"--grid", "4"}, Texts{"--margin", "1"}, Texts{"--pivot", "16,32"}}) {
    const Outcome outcome = run_spritepipe({"build", "hero.png", "-o", "out.spak", flag[0], flag[1]});
    EXPECT_EQ(outcome.status, 2);
    expect_contains(outcome.err, flag[0]);
  }
}

}  // namespace
}  // namespace spritepipe::testing
